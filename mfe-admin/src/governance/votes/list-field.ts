import type { FieldErrors } from '@cairn/contracts';
import type { FormField } from '@cairn/ui/editing';

/** Forms hold only text, so rows that come and go are one field of JSON. They then share its draft. */
export const rowsInField = <Row>(value: string) => JSON.parse(value || '[]') as Row[];

/** A row's fields, and their errors, are named like "questions.2.text". */
export function listField<Name extends string>(
  { name, value, onChange }: FormField,
  blank: Record<Name, string>,
  errors: FieldErrors = {},
) {
  const stored = rowsInField<typeof blank>(value);
  const save = (next: typeof stored) => onChange({ target: { value: JSON.stringify(next) } });
  const rows = stored.map((values, place) => ({
    values,
    place,
    errors,
    field: (key: Name): FormField => ({
      name: `${name}.${place}.${key}`,
      value: values[key],
      error: errors[`${name}.${place}.${key}`],
      theirs: undefined,
      onChange: ({ target }) =>
        save(stored.map((row) => (row === values ? { ...row, [key]: target.value } : row))),
    }),
    remove: () => save(stored.filter((row) => row !== values)),
  }));
  return { rows, add: (values?: Partial<typeof blank>) => save([...stored, { ...blank, ...values }]) };
}

export type ListRow<Name extends string> = ReturnType<typeof listField<Name>>['rows'][number];
