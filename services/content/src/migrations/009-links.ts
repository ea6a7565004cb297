export const links = `select 1`;
