import type { ListReport } from '@cairn/contracts';
import { RadioField } from '@cairn/ui';
import type { Asking } from '../../core/importing/ImportFileDialog';
import { formatResidents } from '../mailings/format-residents';

/** The answers are sent in the URL, whose length is limited. */
const MAX_QUESTIONS = 200;

export const toPairs = (entries: [string, string | undefined][]) =>
  entries.map((pair) => pair.join(':')).join();

export function describeChange(
  { row, title, isNew, fields }: ListReport['changes'][number],
  showsEmpty = true,
) {
  const show = (value: string | null) => value?.replaceAll('\n', ', ') ?? '(empty)';
  const lines = fields
    .filter(({ to }) => !isNew || to !== title)
    .map(
      ({ label, from, to }) =>
        `${label}: ${isNew || (from === null && !showsEmpty) ? '' : `${show(from)} → `}${show(to)}`,
    );
  return { title: row ? `${title} (row ${row})` : title, reason: lines.join('\n') };
}

export const toLines = (remarks: ListReport['skipped']) =>
  remarks.map(({ row, reason }) => ({ title: `Row ${row}`, reason }));

export function UnsubscribedNotice({ count }: { count: number }) {
  if (count === 0) return null;
  return (
    <p className="notice">
      {`${formatResidents(count)} will be marked Unsubscribed. Only they can change that, even if you undo this import.`}
    </p>
  );
}

export function ImportQuestions({ questions, answers, answer }: Pick<ListReport, 'questions'> & Asking) {
  return (
    <>
      {questions.slice(0, MAX_QUESTIONS).map(({ id, text, options }) => (
        <RadioField
          key={id}
          name={id}
          label={text}
          options={options}
          value={answers[id] ?? ''}
          onChange={({ target }) => answer(id, target.value)}
        />
      ))}
      {questions.length > MAX_QUESTIONS && (
        <p className="notice">There are more questions. Import this file again afterward to answer them.</p>
      )}
    </>
  );
}
