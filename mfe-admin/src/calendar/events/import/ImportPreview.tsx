import { calendarQuestions, shorten, type FieldChange, type ImportReport } from '@cairn/contracts';
import { RadioField, SelectField } from '@cairn/ui';
import type { Asking } from '../../../core/importing/ImportFileDialog';
import { formatCount, ImportList, ImportSummary } from '../../../core/importing/ImportSummary';

type Change = ImportReport['changes'][number];

const HEADINGS = {
  removed: 'What will be taken down',
  changed: 'What will change',
  added: 'What will be added',
};

export const countChanges = ({ created, updated }: ImportReport) => created + updated;

export const isAnswered = ({ questions }: ImportReport, answers: Asking['answers']) =>
  questions.every(({ name }) => answers[name]);

function describeReport(report: ImportReport) {
  if (report.updated > 0)
    return 'Nothing has changed yet. Each date of a repeating event counts as one. Anyone who has sent an RSVP will be told of a new time or place.';
  if (report.created > 0) return 'Nothing has changed yet. Each date of a repeating event counts as one.';
  if (report.questions.length > 0) return 'Nothing has changed yet.';
  if (report.unchanged > 0) return 'There is nothing new to import. The calendar is up to date.';
  return 'There is nothing to import from this file.';
}

const formatValue = (value: string | null) => (value === null ? 'nothing' : shorten(value, 200));

function toLine({ title, action, dates, fields }: Change) {
  const formatField = ({ label, before, after }: FieldChange) =>
    action === 'changed' ? `${label}: ${formatValue(before)} → ${formatValue(after)}` : formatValue(after);
  return {
    title: dates > 1 ? `${title} (${formatCount(dates)} dates)` : title,
    reason: fields.map(formatField).join('\n'),
  };
}

function Question({ name, events, answers, answer }: ImportReport['questions'][number] & Asking) {
  const { heading, label, options } = calendarQuestions[name];
  const field = {
    name,
    label,
    value: answers[name] ?? '',
    onChange: ({ target }: { target: { value: string } }) => answer(name, target.value),
  };
  return (
    <div className="card stack radios-stacked">
      <ImportList title={heading} items={events} />
      {name === 'timeZone' ? (
        <SelectField {...field} options={{ '': 'Choose one', ...options }} />
      ) : (
        <RadioField {...field} options={options} />
      )}
    </div>
  );
}

export function ImportPreview({ report, asking }: { report: ImportReport; asking: Asking }) {
  const { created, updated, unchanged, skipped, questions, changes } = report;
  // Until they are answered, the counts and lists could mislead.
  const isSettled = isAnswered(report, asking.answers);
  return (
    <>
      {questions.map((question) => (
        <Question key={question.name} {...question} {...asking} />
      ))}
      {isSettled ? (
        <ImportSummary
          counts={{ New: created, Updated: updated, Unchanged: unchanged }}
          verdict={describeReport(report)}
          skipped={skipped}
        >
          {Object.entries(HEADINGS).map(([action, title]) => (
            <ImportList
              key={action}
              title={title}
              items={changes.filter((change) => change.action === action).map(toLine)}
            />
          ))}
        </ImportSummary>
      ) : (
        <p>Nothing has changed yet. Answer each question to see what will.</p>
      )}
    </>
  );
}
