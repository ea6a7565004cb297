export const ownDeadline = `
  alter table content.requests add "ownDueOn" date;
  update content.requests set "ownDueOn" = "dueOn" where id in (select "mergedIntoId" from content.requests);
`;
