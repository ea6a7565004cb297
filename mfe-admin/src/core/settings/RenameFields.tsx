import { inferRenames } from '@cairn/contracts';
import { SelectField } from '@cairn/ui';
import type { FormField } from '@cairn/ui/editing';

export const parseLines = (text: string) => text.split('\n').flatMap((line) => line.trim() || []);

/** The board's choice for each removed name, or else the inferred rename. */
export function listRenames(before: string[], after: string[], chosen: string) {
  const renames = inferRenames(before, after);
  for (const [name, successor] of JSON.parse(chosen || '[]') as [string, string][])
    if (renames.has(name) && (!successor || after.includes(successor))) renames.set(name, successor || null);
  return renames;
}

/** A list of lines cannot tell a renamed neighborhood from one that has been replaced, so this asks. */
export function RenameFields({
  before,
  after,
  value,
  onChange,
}: FormField & { before: string[]; after: string[] }) {
  const chosen = new Map(JSON.parse(value || '[]') as [string, string][]);
  const options = [...new Set(after)].map((name): [string, string] => [name, `It is now ${name}`]);
  return [...listRenames(before, after, value)].map(([name, successor], index) => (
    <SelectField
      key={name}
      name={`renamed-${index}`}
      label={`What has become of ${name}?`}
      hint={
        successor
          ? 'Its residents and announcements follow.'
          : 'Its residents will hear about every neighborhood.'
      }
      options={[['', 'It is removed'], ...options]}
      value={successor ?? ''}
      onChange={({ target }) =>
        onChange({ target: { value: JSON.stringify([...chosen.set(name, target.value)]) } })
      }
    />
  ));
}
