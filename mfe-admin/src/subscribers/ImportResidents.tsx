import { badInput, LIST_TOO_LARGE, MAX_LIST_BYTES, type ListReport } from '@cairn/contracts';
import { CheckboxField } from '@cairn/ui';
import { useState } from 'react';
import { ImportFileDialog } from '../importing/ImportFileDialog';
import { formatCount, ImportSummary } from '../importing/ImportSummary';
import { postFile } from '../importing/post-file';

const WHERE_TO_EXPORT = {
  'From Excel or Numbers':
    'File, Save As or Export To, CSV. Head the columns Name, Email, Address and Phone.',
  'From Google Contacts': 'Choose the contacts, then Export, Google CSV.',
  'From Mailchimp': 'Audience, Export. Open the zip file, and choose the subscribed list.',
};

const WILL_CHANGE =
  'Nothing has changed yet. New people with an email will get every topic for every neighbourhood. Nobody is emailed about the import.';
const UP_TO_DATE = 'There is nothing new to import from this file.';

const changesIn = ({ added, updated }: ListReport) => added + updated;

function submitLabel(report: ListReport) {
  const changes = changesIn(report);
  if (changes === 0) return undefined;
  return changes === 1 ? 'Import 1 Resident' : `Import ${formatCount(changes)} Residents`;
}

export function ImportResidents() {
  const [agreed, setAgreed] = useState('');

  async function send(file: File, { dryRun }: { dryRun: boolean }) {
    // The tick is for one file.
    if (dryRun) setAgreed('');
    else if (!agreed) throw badInput({ agreed: 'Tick the box to say that these people agreed' });
    if (file.size > MAX_LIST_BYTES) throw badInput({ file: LIST_TOO_LARGE });
    return (await postFile(`/api/admin/subscribers/import?dryRun=${dryRun}`, 'text/csv', file)) as ListReport;
  }

  return (
    <ImportFileDialog
      title="Import Residents"
      description="Bring in a list that you already keep. You will see what changes before anything does."
      field={{
        label: 'List file',
        hint: 'A CSV file of up to 50,000 rows.',
        accept: '.csv,.tsv,.txt,text/csv',
      }}
      sources={WHERE_TO_EXPORT}
      send={send}
      success="Residents imported successfully"
      failure="Failed to import residents"
      submitLabel={submitLabel}
    >
      {(report) => (
        <ImportSummary
          counts={{ New: report.added, Updated: report.updated }}
          verdict={changesIn(report) > 0 ? WILL_CHANGE : UP_TO_DATE}
          skipped={report.skipped.map(({ row, reason }) => ({ title: `Row ${row}`, reason }))}
        >
          {changesIn(report) > 0 && (
            <CheckboxField
              name="agreed"
              label="These people agreed to hear from the association"
              value={agreed}
              onChange={({ target }) => setAgreed(target.value)}
            />
          )}
        </ImportSummary>
      )}
    </ImportFileDialog>
  );
}
