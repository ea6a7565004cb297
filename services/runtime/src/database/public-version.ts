import { queryRows, type Database } from './database';

const TRIGGER = 'note_public_change';
/** Always in the past, so they never schedule a change. */
const PAST_COLUMNS = ['createdAt', 'updatedAt', 'deletedAt'];

/** Puts the trigger on each table that lacks it, so that no feature, job or operator can forget to say what changed. */
export async function watchTables(database: Database, schema: string, except: string[]) {
  const tables = await queryRows<{ name: string }>(
    database,
    `select relname as name from pg_class
      where relnamespace = :schema ::regnamespace and relkind = 'r' and relname <> all(:except)
        and not exists (select from pg_trigger where tgrelid = pg_class.oid and tgname = :trigger)`,
    { schema, except, trigger: TRIGGER },
  );
  for (const { name } of tables) {
    await database.raw(
      `create trigger ${TRIGGER} after insert or update or delete on ??.??
        for each row execute function runtime.note_public_change()`,
      [schema, name],
    );
  }
}

/** Changes with every commit that touches a watched table. */
export async function readPublicVersion(database: Database) {
  return (await database('runtime.public_changes').orderBy('id').pluck<string[]>('id')).join();
}

/** Returns a function that finds the earliest timestamp after `now` in any watched table. */
export function createNextChangeFinder(database: Database) {
  let sql: string | undefined;

  async function writeQuery() {
    const scans = await queryRows<{ scan: string }>(
      database,
      `select format('(select least(%s) from %s)',
          string_agg(format('min(%1$I) filter (where %1$I > %2$s)', attname, :placeholder ::text), ', '),
          attrelid::regclass) as scan
        from pg_attribute join pg_trigger on tgrelid = attrelid
        where tgname = :trigger and atttypid = 'timestamptz'::regtype and attname <> all(:past)
        group by attrelid`,
      { trigger: TRIGGER, past: PAST_COLUMNS, placeholder: ':now' },
    );
    return `select least(${scans.map(({ scan }) => scan).join()}) as moment`;
  }

  return async (now: string) => {
    const [row] = await queryRows<{ moment: string | null }>(database, (sql ??= await writeQuery()), { now });
    return row?.moment ?? undefined;
  };
}
