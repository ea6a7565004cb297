import type { Finding } from '@cairn/contracts';
import type { Database } from '../database/database';
import type { Schema } from '../database/migrations';
import { check, pluralize, toSentence, type Conclusion, type Verdict } from './check';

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
  const hasMigrations = await database.schema.withSchema(name).hasTable('migrations');
  const applied = hasMigrations ? await database(`${name}.migrations`).pluck<string[]>('name') : [];
  return {
    missing: Object.keys(migrations).filter((migration) => !applied.includes(migration)),
    foreign: applied.filter((migration) => !(migration in migrations)),
  };
}

/** psql accepts any certificate under sslmode=require, so providers often omit their CA from the URL. */
export function findCertificateCure(error: unknown) {
  const { code = '' } = error as NodeJS.ErrnoException;
  if (code === 'ERR_TLS_CERT_ALTNAME_INVALID')
    return 'Use the host that the certificate names. Or, beside sslrootcert in DATABASE_URL, put sslmode=verify-ca&uselibpqcompat=true.';
  if (/SELF_SIGNED_CERT|UNABLE_TO_(GET_ISSUER|VERIFY_LEAF)/.test(code))
    return 'Postgres’s certificate is from an authority that this machine does not know. Download the provider’s CA certificate, and end DATABASE_URL with ?sslmode=verify-full&sslrootcert=/path/to/ca.pem';
  return undefined;
}

export const databaseIsDown = (error: unknown): Finding => ({
  topic: 'database',
  ...DOWN,
  cure: findCertificateCure(error) ?? DOWN.cure,
  detail: toSentence(error),
});

async function examine(database: Database, schemas: Schema[]): Promise<Conclusion> {
  const { rows } = await database.raw<{ rows: [{ version: string; isReadOnly: boolean }] }>(`
      select split_part(current_setting('server_version'), ' ', 1) as version,
        current_setting('transaction_read_only')::boolean as "isReadOnly"`);
  const server = `Postgres ${rows[0].version}`;
  if (rows[0].isReadOnly) return { ...READ_ONLY, detail: `${server} is read-only.` };

  const comparisons = await Promise.all(schemas.map((schema) => compare(database, schema)));
  const [foreign] = comparisons.flatMap(({ foreign }) => foreign);
  if (foreign) return { ...TOO_NEW, detail: `This Cairn does not know the migration ${foreign}.` };
  const { length } = comparisons.flatMap(({ missing }) => missing);
  if (length > 0) return { ...BEHIND, detail: `${server} lacks ${pluralize(length, 'migration')}.` };
  return { ...OK, detail: `${server} answers, and has every migration.` };
}

export const checkDatabase = (database: Database, schemas: Schema[]) =>
  check('database', DOWN, () => examine(database, schemas).catch(databaseIsDown));
