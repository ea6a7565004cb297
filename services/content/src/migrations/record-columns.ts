// Part of released migrations, so it never changes. Milliseconds are all that JavaScript keeps of a time.
export const RECORD_COLUMNS = `
  id text primary key default gen_random_uuid(),
  "createdAt" timestamptz(3) not null default now(),
  "updatedAt" timestamptz(3) not null default now(),
  "deletedAt" timestamptz(3)`;
