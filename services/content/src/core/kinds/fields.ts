import { isDeepStrictEqual } from 'node:util';
import { formatDate, formatDateTime, type FieldChange } from '@cairn/contracts';

interface Field<Value> {
  label: string;
  format: (value: Value) => string;
  /** Shown in history, and left alone when a version is brought back. */
  isFixed?: true;
  /** Holds the address of a stored picture, which keeps that from the sweep. */
  isPicture?: true;
}

/** A column that is not named here never leaves history. Plain text needs only its label. */
export type Fields<Row> = { [Name in keyof Row]?: string | Field<NonNullable<Row[Name]>> };

export const choiceField = (label: string, labels: Partial<Record<string, string>>) => ({
  label,
  format: (value: string) => labels[value] ?? value,
});
export const dateField = (label: string) => ({ label, format: formatDate });
export const dateTimeField = (label: string) => ({ label, format: formatDateTime });
export const flagField = (label: string) => ({ label, format: (value: boolean) => (value ? 'Yes' : 'No') });
export const listField = (label: string) => ({ label, format: (list: string[]) => list.join(', ') });
export const fixedField = <Value>(field: Field<Value>): Field<Value> => ({ ...field, isFixed: true });
/** A picture that has been replaced is not kept, so it cannot be brought back. */
export const pictureField = (label: string) =>
  fixedField<string>({ label, format: () => 'A picture', isPicture: true });

/** A field that either version lacks, being older than its column, counts as unchanged. */
function listDiffering<Row extends object>(fields: Fields<Row>, before: Row | null, after: Row) {
  return (Object.entries(fields) as [keyof Row, string | Field<unknown>][])
    .filter(([name]) => name in after && (!before || name in before))
    .filter(([name]) => !isDeepStrictEqual(before?.[name] ?? null, after[name]))
    .map(([name, field]): Field<unknown> & { name: keyof Row } => ({
      name,
      ...(typeof field === 'string' ? { label: field, format: String } : field),
    }));
}

export function listFieldChanges<Row extends object>(fields: Fields<Row>, before: Row | null, after: Row) {
  return listDiffering(fields, before, after)
    .map(({ name, label, format }): FieldChange => {
      const show = (row: Row | null) => (row?.[name] == null ? null : format(row[name]) || null);
      return { label, before: show(before), after: show(after) };
    })
    .filter((change) => change.before !== null || change.after !== null);
}

/** What it takes to make `current` read as `version` did. */
export function pickEarlierValues<Row extends object>(fields: Fields<Row>, current: Row, version: Row) {
  const wanted = listDiffering(fields, current, version).filter(({ isFixed }) => !isFixed);
  return Object.fromEntries(wanted.map(({ name }) => [name, version[name]])) as Partial<Row>;
}
