import type { Finding } from '@cairn/contracts';
import type { Database } from '../database';
import type { Schema } from '../migrations';
import { check, counted, sentenceOf, type Verdict } from './check';

const DOWN: Verdict = {
  state: 'failure',
  summary: 'The database is not answering. Residents see saved copies of pages, and nothing can be changed.',
  cure: 'Start Postgres, or correct DATABASE_URL. For the private server, read postgres.log in DATA_DIR.',
};
const READ_ONLY: Verdict = {
  state: 'failure',
  summary: 'The database can be read but not changed, so nothing new can be saved.',
  cure: 'Point DATABASE_URL at the primary server, and turn off default_transaction_read_only.',
};
const TOO_NEW: Verdict = {
  state: 'failure',
  summary: 'The database belongs to a newer version of this website.',
  cure: 'Upgrade Cairn, or restore a backup that this version made.',
};
const BEHIND: Verdict = {
  state: 'warning',
  summary: 'An update to the website has not been finished.',
  cure: 'Start or restart Cairn, which applies them.',
};
const OK: Verdict = { state: 'ok', summary: 'Pages, messages and accounts can be read and saved.' };

async function compare(database: Database, { name, migrations }: Schema) {
  const hasLedger = await database.schema.withSchema(name).hasTable('migrations');
  const applied = hasLedger ? await database(`${name}.migrations`).pluck<string[]>('name') : [];
  return {
    missing: Object.keys(migrations).filter((migration) => !applied.includes(migration)),
    foreign: applied.filter((migration) => !(migration in migrations)),
  };
}

export const databaseIsDown = (error: unknown): Finding => ({
  topic: 'database',
  ...DOWN,
  detail: sentenceOf(error),
});

export const checkDatabase = (database: Database, schemas: Schema[]) =>
  check('database', DOWN, async () => {
    const { rows } = await database.raw<{ rows: [{ version: string; isReadOnly: boolean }] }>(`
      select split_part(current_setting('server_version'), ' ', 1) as version,
        current_setting('transaction_read_only')::boolean as "isReadOnly"`);
    const server = `Postgres ${rows[0].version}`;
    if (rows[0].isReadOnly) return { ...READ_ONLY, detail: `${server} is read-only.` };

    const ledgers = await Promise.all(schemas.map((schema) => compare(database, schema)));
    const [foreign] = ledgers.flatMap(({ foreign }) => foreign);
    if (foreign) return { ...TOO_NEW, detail: `This Cairn does not know the migration ${foreign}.` };
    const { length } = ledgers.flatMap(({ missing }) => missing);
    if (length > 0) return { ...BEHIND, detail: `${server} lacks ${counted(length, 'migration')}.` };
    return { ...OK, detail: `${server} answers, and has every migration.` };
  });
