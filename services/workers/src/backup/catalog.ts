import { queryRows, type Database } from '@cairn/runtime';
import type pg from 'pg';

/** The database may be shared, so only these schemas are read or replaced. */
const SCHEMAS = ['runtime', 'identity', 'content', 'documents'];

export interface TableShape {
  /** With its schema, and quoted where SQL needs it, as the columns are. */
  name: string;
  columns: string[];
}

/** The schemas that Cairn has made here. */
export async function listSchemas(database: Database) {
  const sql = `select name from unnest(?::text[]) name where to_regclass(name || '.migrations') is not null`;
  return (await queryRows<{ name: string }>(database, sql, [SCHEMAS])).map(({ name }) => name);
}

/** Excludes the migrations tables and generated columns. */
export async function listTables(database: Database) {
  return queryRows<TableShape>(
    database,
    `select format('%I.%I', nspname, relname) as name,
        array_agg(quote_ident(attname) order by attnum) as columns
      from pg_class
        join pg_namespace on pg_namespace.oid = relnamespace
        join pg_attribute on attrelid = pg_class.oid
      where nspname = any(?) and relkind = 'r' and relname <> 'migrations'
        and attnum > 0 and not attisdropped and attgenerated = ''
      group by 1 order by 1`,
    [await listSchemas(database)],
  );
}

/** The last value of each sequence that has been used. */
export async function listSequences(database: Database) {
  const rows = await queryRows<{ name: string; value: string }>(
    database,
    `select format('%I.%I', schemaname, sequencename) as name, last_value::text as value
      from pg_sequences where schemaname = any(?) and last_value is not null`,
    [await listSchemas(database)],
  );
  return Object.fromEntries(rows.map(({ name, value }) => [name, value]));
}

/** For each foreign key, the statement that drops it and the one that adds it again. */
export async function listForeignKeys(database: Database) {
  return queryRows<{ drop: string; add: string }>(
    database,
    `select format('alter table %s drop constraint %I', conrelid::regclass, conname) as drop,
        format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) as add
      from pg_constraint where contype = 'f' and conparentid = 0 and connamespace::regnamespace::text = any(?)`,
    [await listSchemas(database)],
  );
}

export const copyStatement = ({ name, columns }: TableShape, direction: 'to stdout' | 'from stdin') =>
  `copy ${name} (${columns.join()}) ${direction} (format csv, header)`;

/** The transaction's pg client, with output formats fixed regardless of server settings. */
export async function getCopyClient(transaction: Database) {
  await transaction.raw(`
    set local datestyle = iso; set local intervalstyle = postgres; set local timezone = 'UTC';
    set local extra_float_digits = 3; set local statement_timeout = 0;
    set local idle_in_transaction_session_timeout = 0`);
  return (transaction.client as { acquireConnection: () => Promise<pg.Client> }).acquireConnection();
}
