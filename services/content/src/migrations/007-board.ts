export const board = `select 1`;
