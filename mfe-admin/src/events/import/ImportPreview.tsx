import type { ImportReport } from '@cairn/contracts';
import { ImportSummary } from '../../importing/ImportSummary';

export const changesIn = ({ created, updated }: ImportReport) => created + updated;

function verdictOn(report: ImportReport) {
  if (report.updated > 0)
    return 'Nothing has changed yet. Each date of a repeating event counts as one. Updated includes dates that the file takes out.';
  if (report.created > 0) return 'Nothing has changed yet. Each date of a repeating event counts as one.';
  if (report.unchanged > 0) return 'There is nothing new to import. The calendar is up to date.';
  return 'There is nothing to import from this file.';
}

export function ImportPreview({ report }: { report: ImportReport }) {
  const { created, updated, unchanged, skipped } = report;
  const counts = { New: created, Updated: updated, Unchanged: unchanged };
  return <ImportSummary counts={counts} verdict={verdictOn(report)} skipped={skipped} />;
}
