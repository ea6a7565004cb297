// With the expiry in the index, a list's total is counted without reading the announcements themselves.
export const liveCount = `
  drop index content."announcements_publishedAt_idx";
  create index announcements_live on content.announcements ("publishedAt") include ("expiresAt")
    where "isPublished" and "deletedAt" is null;
`;
