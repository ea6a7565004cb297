import { badInput, LIST_TOO_LARGE, MAX_LIST_BYTES, type Api, type ListReport } from '@cairn/contracts';
import { CheckboxField } from '@cairn/ui';
import { useRef, useState } from 'react';
import { ImportFileDialog, type Asking } from '../../core/importing/ImportFileDialog';
import { formatCount, ImportList, ImportSummary } from '../../core/importing/ImportSummary';
import { describeChange, ImportQuestions, toLines, toPairs, UnsubscribedNotice } from './ListPreview';

const WHERE_TO_EXPORT = {
  'From a spreadsheet':
    'Save it as Excel (.xlsx) or CSV. Head the columns Name, Email, Address, Phone and Neighborhood.',
  'From Google Contacts': 'Choose the contacts, then Export, Google CSV.',
  'From Mailchimp':
    'Audience, Export. Open the zip file, and import each list in it, the unsubscribed one too.',
  'From this site': 'Export All, edit the file, and import it. Only the cells that you edit change.',
};

const WILL_CHANGE =
  'Nothing has changed yet. New people get every topic for every neighborhood, unless it says otherwise below. Nobody is emailed about the import.';
const UP_TO_DATE = 'There is nothing new to import from this file.';

const HAS_QUESTIONS = 'Nothing has changed yet. Answer below, or those rows will be skipped.';

const countChanges = ({ added, updated }: ListReport) => added + updated;

function submitLabel(report: ListReport) {
  const changes = countChanges(report);
  if (changes === 0) return undefined;
  return changes === 1 ? 'Import 1 Resident' : `Import ${formatCount(changes)} Residents`;
}

export function ImportResidents() {
  const [agreed, setAgreed] = useState('');
  const chosen = useRef<File>(undefined);

  async function send(
    file: File,
    { dryRun, answers }: { dryRun: boolean; answers: Asking['answers'] },
    api: Api,
  ) {
    // The checkbox applies to one file only.
    if (file !== chosen.current) setAgreed('');
    chosen.current = file;
    if (!dryRun && !agreed) throw badInput({ agreed: 'Check the box to say that these people agreed' });
    if (file.size > MAX_LIST_BYTES) throw badInput({ file: LIST_TOO_LARGE });
    return api('POST /api/admin/subscribers/import', {
      query: { dryRun, answers: toPairs(Object.entries(answers)) },
      body: file,
    });
  }

  return (
    <ImportFileDialog
      title="Import Residents"
      description="Bring in a list that you already keep. You will see what changes before anything does."
      field={{
        label: 'List file',
        hint: 'An Excel (.xlsx) or CSV file of up to 50,000 rows.',
        accept: '.xlsx,.xls,.csv,.tsv,.txt,text/csv',
      }}
      sources={WHERE_TO_EXPORT}
      send={send}
      success="Residents imported successfully"
      failure="Failed to import residents"
      submitLabel={submitLabel}
    >
      {(report, { answers, answer }) => (
        <ImportSummary
          counts={{ New: report.added, Updated: report.updated }}
          verdict={
            countChanges(report) > 0
              ? WILL_CHANGE
              : report.questions.some(({ id }) => !answers[id])
                ? HAS_QUESTIONS
                : UP_TO_DATE
          }
          skipped={toLines(report.skipped)}
        >
          <UnsubscribedNotice count={report.unsubscribed} />
          <ImportQuestions questions={report.questions} answers={answers} answer={answer} />
          {countChanges(report) > 0 && (
            <CheckboxField
              name="agreed"
              label="These people agreed to hear from the association"
              value={agreed}
              onChange={({ target }) => setAgreed(target.value)}
            />
          )}
          <ImportList
            title="What will change"
            items={report.changes.filter(({ isNew }) => !isNew).map((change) => describeChange(change))}
          />
          <ImportList
            title="Who will be added"
            items={report.changes.filter(({ isNew }) => isNew).map((change) => describeChange(change))}
          />
          <ImportList title="Good to know" items={toLines(report.notes)} />
        </ImportSummary>
      )}
    </ImportFileDialog>
  );
}
