export const meetings = `select 1`;
