import { balanceColumns, toLocalDate } from '@cairn/contracts';
import { TextField } from '@cairn/ui';
import { useState } from 'react';
import { ImportFileDialog } from '../../core/importing/ImportFileDialog';
import { formatCount, ImportList, ImportSummary } from '../../core/importing/ImportSummary';
import { describeChange, ImportQuestions, toLines } from '../subscribers/ListPreview';
import { ImportColumns, SPREADSHEET, toImportQuery, USUAL_ANSWERS } from './ImportColumns';

const SOURCES = {
  'From the bookkeeper':
    'A row for each lot, with its lot or parcel number and its balance. Write a credit as (40.00), -40.00 or 40.00 CR.',
};

const WILL_CHANGE =
  'Nothing has changed yet. Each balance is shown, with its date, only to the board and that lot’s owners.';

export function ImportBalances() {
  const [today] = useState(() => toLocalDate(Date.now()));
  return (
    <ImportFileDialog
      title="Import Balances"
      description="Show owners what the bookkeeper says that they owe. The site keeps no accounts and takes no money."
      field={{ label: 'Balances file', ...SPREADSHEET }}
      sources={SOURCES}
      send={(file, { dryRun, answers: { on = today, ...answers } }, api) =>
        api('POST /api/admin/lots/balances/import', {
          query: { ...toImportQuery(file, { dryRun, answers }), on },
          body: file,
        })
      }
      success="Balances imported successfully"
      failure="Failed to import balances"
      submitLabel={({ updated }) =>
        updated === 0
          ? undefined
          : updated === 1
            ? 'Import 1 Balance'
            : `Import ${formatCount(updated)} Balances`
      }
    >
      {(report, { answers, answer }) => (
        <ImportSummary
          counts={{ Updated: report.updated }}
          verdict={report.updated > 0 ? WILL_CHANGE : 'As it is read now, this file changes nothing.'}
          skipped={toLines(report.skipped)}
        >
          {!report.columns.some(({ holds }) => holds === 'balanceOn') && (
            <TextField
              type="date"
              name="on"
              label="Date of the balances"
              hint="The day for which the bookkeeper made the report."
              min="2000-01-01"
              max={today}
              required
              defaultValue={answers.on ?? today}
              onChange={({ target }) => target.validity.valid && answer('on', target.value)}
            />
          )}
          <ImportColumns report={report} choices={balanceColumns} answers={answers} answer={answer} />
          <ImportQuestions
            questions={report.questions}
            answers={{ ...USUAL_ANSWERS, ...answers }}
            answer={answer}
          />
          <ImportList
            title="What will change"
            items={report.changes.map((change) => describeChange(change, false))}
          />
        </ImportSummary>
      )}
    </ImportFileDialog>
  );
}
