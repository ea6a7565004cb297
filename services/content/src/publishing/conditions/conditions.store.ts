import type { Condition } from '@cairn/contracts';
import { runPrepared, type Database, type StoredRow, type Table } from '@cairn/runtime';

export type ConditionRow = Omit<Condition, 'isOld'> & StoredRow & { oldAt: string | null };

const DEFAULT_HOURS_CURRENT = 24;

export const conditions: Table<ConditionRow> = {
  name: 'content.conditions',
  kind: 'condition',
  notFound: 'Condition not found',
  isPublic: ({ value }) => value !== null,
  // Stored, because the cache knows only of moments that a column holds.
  derive(values, before) {
    const { reportedAt = before?.reportedAt, hoursCurrent = before?.hoursCurrent ?? DEFAULT_HOURS_CURRENT } =
      values;
    return {
      oldAt: reportedAt ? new Date(Date.parse(reportedAt) + hoursCurrent * 3_600_000).toISOString() : null,
    };
  },
};

const allConditions = (database: Database) => database(conditions.name).whereNull('deletedAt');

export const visibleConditions = (database: Database) => allConditions(database).whereNotNull('value');

export const listConditions = (database: Database, { isReported = false } = {}) =>
  runPrepared<ConditionRow>(
    database,
    (isReported ? visibleConditions : allConditions)(database).orderBy(['createdAt', 'id']),
  );

/** The columns of a report that is made now. */
export const toReport = (value: string | null = null) => ({
  value,
  reportedAt: value === null ? null : new Date().toISOString(),
});
