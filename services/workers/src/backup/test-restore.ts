import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Backup } from '@cairn/contracts';
import type { Problem } from '@cairn/documents/jobs';
import { openDatabase, queryRows, toSentence, type Runtime, type Schema } from '@cairn/runtime';
import { requireFreeSpace } from './back-up';
import { rebuild } from './rebuild';
import { loadAll } from './restore';
import { inTransaction } from './transaction';
import { computeDigest, verifyArchive, type Verified } from './verify';

interface Options {
  schemas: Schema[];
  signal: AbortSignal;
}

interface Server {
  name: string;
  bytes: number;
  collation: string;
  ctype: string;
  role: string;
  mayCreate: boolean;
}

/** `create database` takes no parameters, so Postgres quotes the values. */
const DESCRIBE_SERVER = `
  select datname as name, pg_database_size(datname) as bytes, quote_literal(datcollate) as collation,
    quote_literal(datctype) as ctype, quote_ident(rolname) as role, rolcreatedb or rolsuper as "mayCreate"
  from pg_database, pg_roles where datname = current_database() and rolname = current_user`;

async function loadIntoScratch(runtime: Runtime, server: Server, archive: Verified, options: Options) {
  const { config, database, log } = runtime;
  // The same name each time, so that one left by a killed process is found.
  const name = `cairn_scratch_${createHash('sha256').update(server.name).digest('hex').slice(0, 12)}`;
  const drop = () => database.raw('drop database if exists ?? with (force)', [name]);
  await drop();
  // The private Postgres is on this disk. It needs room for the rows and for their write-ahead log.
  if (existsSync(config.dataDir)) await requireFreeSpace(config.dataDir, 2 * server.bytes);
  await database.raw(
    `create database ?? template template0 encoding 'UTF8' lc_collate ${server.collation} lc_ctype ${server.ctype}`,
    [name],
  );
  const url = Object.assign(new URL(config.databaseUrl), { pathname: `/${name}` }).href;
  const scratch = openDatabase(url, log, { noTimeouts: true });
  try {
    await inTransaction(scratch, async (transaction) => {
      // A pooler can send every name to one database, and the next step erases what it finds.
      const [reached] = await queryRows<Server>(transaction, 'select current_database() as name');
      if (reached?.name !== name) throw new Error('DATABASE_URL does not lead to the scratch database');
      await rebuild(transaction, archive, options.schemas, (loadTable) =>
        loadAll(archive, loadTable, async (_, bytes) => void (await computeDigest(bytes)), options),
      );
    });
  } finally {
    await scratch.destroy();
    await drop();
  }
}

/** Restores a backup's tables into a scratch database, and checks its files against their hashes. */
export async function testRestore(
  runtime: Runtime,
  { name }: Backup,
  options: Options,
): Promise<Problem | undefined> {
  try {
    const archive = await verifyArchive(join(runtime.config.backupDir, name), options.schemas, options);
    const [server] = (await queryRows<Server>(runtime.database, DESCRIBE_SERVER)) as [Server];
    if (server.mayCreate) return void (await loadIntoScratch(runtime, server, archive, options));
    return {
      isPartial: true,
      problem:
        'The newest backup is undamaged, but the site is not allowed a scratch database to restore it in.',
      detail: `The database user may not create databases. As a Postgres administrator, run: ALTER ROLE ${server.role} CREATEDB;`,
    };
  } catch (error) {
    return { problem: 'The newest backup could not be restored in a test.', detail: toSentence(error) };
  }
}
