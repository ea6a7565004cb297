import { rosterColumns, type LotReport } from '@cairn/contracts';
import { ImportFileDialog } from '../../core/importing/ImportFileDialog';
import { formatCount, ImportList, ImportSummary } from '../../core/importing/ImportSummary';
import { describeChange, ImportQuestions, toLines, UnsubscribedNotice } from '../subscribers/ListPreview';
import { ImportColumns, SPREADSHEET, toImportQuery, USUAL_ANSWERS } from './ImportColumns';

const SOURCES = {
  'From a spreadsheet':
    'Give each lot a row, or each person. Head the columns Lot, Address, Owner, Email and Mailing Address.',
  'From the county assessor, or other software':
    'Use their file as it is. You can say which column is which.',
  'From this site': 'Export, edit the file, and import it.',
};

const WILL_CHANGE =
  'Nothing has changed yet. New people join the residents’ list, and get its news if they have an email. Nobody is emailed about the import, and it records no consent to notice by email.';

const countChanges = ({ added, updated }: LotReport) => added + updated;

function submitLabel(report: LotReport) {
  const count = countChanges(report);
  if (count === 0) return undefined;
  return count === 1 ? 'Import 1 Lot' : `Import ${formatCount(count)} Lots`;
}

export function ImportRoster() {
  return (
    <ImportFileDialog
      title="Import Lots"
      description="Bring in a roster that you already keep. You will see what changes before anything does."
      field={{ label: 'Roster file', ...SPREADSHEET }}
      sources={SOURCES}
      send={(file, options, api) =>
        api('POST /api/admin/lots/import', { query: toImportQuery(file, options), body: file })
      }
      success="Lots imported successfully"
      failure="Failed to import lots"
      submitLabel={submitLabel}
    >
      {(report, { answers, answer }) => {
        const { added, updated, sold, changes } = report;
        const list = (isWanted: (change: (typeof changes)[number]) => boolean) =>
          changes.filter(isWanted).map((change) => describeChange(change, false));
        return (
          <ImportSummary
            counts={{ 'New lots': added, 'Changes of owner': sold, Updated: updated - sold }}
            verdict={countChanges(report) > 0 ? WILL_CHANGE : 'As it is read now, this file changes nothing.'}
            skipped={toLines(report.skipped)}
          >
            <ImportColumns report={report} choices={rosterColumns} answers={answers} answer={answer} />
            <UnsubscribedNotice count={report.unsubscribed} />
            <ImportQuestions
              questions={report.questions}
              answers={{ ...USUAL_ANSWERS, ...answers }}
              answer={answer}
            />
            <ImportList title="Changes of owner" items={list(({ isSale }) => isSale)} />
            <ImportList title="What will change" items={list(({ isNew, isSale }) => !isNew && !isSale)} />
            <ImportList title="What will be added" items={list(({ isNew }) => isNew)} />
            <ImportList title="Good to know" items={toLines(report.notes)} />
          </ImportSummary>
        );
      }}
    </ImportFileDialog>
  );
}
