import { badInput, IGNORED_COLUMN, LIST_TOO_LARGE, MAX_LIST_BYTES, type LotReport } from '@cairn/contracts';
import { SelectField } from '@cairn/ui';
import { useState } from 'react';
import type { Asking } from '../../core/importing/ImportFileDialog';
import { toPairs } from '../subscribers/ListPreview';

export const SPREADSHEET = {
  hint: 'An Excel (.xlsx) or CSV file of up to 50,000 rows.',
  accept: '.xlsx,.xls,.csv,.tsv,.txt,text/csv',
};

/** What the server does with a question that has no answer. */
export const USUAL_ANSWERS = { owners: 'file', namesakes: 'new', addresses: 'skip', absent: 'keep' };

/** A column's correction is kept among the answers, under its place. */
export function toImportQuery(
  file: File,
  { dryRun, answers }: { dryRun: boolean } & Pick<Asking, 'answers'>,
) {
  if (file.size > MAX_LIST_BYTES) throw badInput({ file: LIST_TOO_LARGE });
  const entries = Object.entries(answers);
  const isColumn = ([name]: [string, unknown]) => /^\d+$/.test(name);
  return {
    dryRun,
    columns: toPairs(entries.filter(isColumn)),
    answers: toPairs(entries.filter((entry) => !isColumn(entry))),
  };
}

interface ImportColumnsProps extends Asking {
  report: LotReport;
  choices: Record<string, string>;
}

export function ImportColumns({
  report: { columns, added, updated, skipped },
  choices,
  answers,
  answer,
}: ImportColumnsProps) {
  const [isOpenAtFirst] = useState(added + updated === 0 && skipped.length > 0);
  const filled = [...columns.entries()].filter(([, { heading, example }]) => heading || example);
  const toLabel = (index: number) => columns[index]?.heading || `Column ${index + 1}`;
  const unused = filled.filter(([, { holds }]) => holds === IGNORED_COLUMN).map(([index]) => toLabel(index));
  if (filled.length === 0) return null;
  return (
    <>
      {unused.length > 0 && <p className="notice">{`Columns that are not used: ${unused.join(', ')}.`}</p>}
      <details className="import-columns" open={isOpenAtFirst}>
        <summary>{`Check the columns (${filled.length - unused.length} of ${filled.length} are used)`}</summary>
        <div>
          {filled.map(([index, { example, holds }]) => (
            <SelectField
              key={index}
              name={`column${index}`}
              label={toLabel(index)}
              hint={example ? `Such as ${example}` : 'It is empty'}
              options={{ [IGNORED_COLUMN]: 'Do not use', ...choices }}
              value={answers[index] ?? holds}
              onChange={({ target }) => answer(String(index), target.value)}
            />
          ))}
        </div>
      </details>
    </>
  );
}
