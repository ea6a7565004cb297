export const messages = `select 1`;
