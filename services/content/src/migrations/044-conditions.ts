import { RECORD_COLUMNS } from './record-columns';

export const conditions = `
  create table content.conditions (
    ${RECORD_COLUMNS},
    name text not null,
    choices text not null,
    "hoursCurrent" integer not null default 24,
    value text,
    "reportedAt" timestamptz(3),
    "oldAt" timestamptz(3)
  );

  -- Residents see a line only once it has a value. Lines are listed oldest first.
  insert into content.conditions ("createdAt", name, "hoursCurrent", choices) values
    (now() - interval '4 ms', 'Roads', 24, E'Clear\\nSnow-packed\\nIcy\\nChains or 4WD needed\\nClosed'),
    (now() - interval '3 ms', 'Plowing', 12, E'Not needed\\nStarting soon\\nUnder way\\nMain roads done\\nAll roads done'),
    (now() - interval '2 ms', 'Water', 168, E'Normal\\nPlease conserve\\nLow pressure\\nBoil before drinking\\nOff'),
    (now() - interval '1 ms', 'Fire danger', 72, E'Low\\nModerate\\nHigh\\nVery high\\nExtreme');
`;
