import type { ImportReport } from '@cairn/contracts';

const MOST_LISTED = 100;

export const changesIn = ({ created, updated }: ImportReport) => created + updated;

export const formatCount = (count: number) => count.toLocaleString('en-US');

function verdictOn(report: ImportReport) {
  if (report.updated > 0)
    return 'Nothing has changed yet. Each date of a repeating event counts as one. Updated includes dates that the file takes out.';
  if (report.created > 0) return 'Nothing has changed yet. Each date of a repeating event counts as one.';
  if (report.unchanged > 0) return 'There is nothing new to import. The calendar is up to date.';
  return 'There is nothing to import from this file.';
}

export function ImportPreview({ report }: { report: ImportReport }) {
  const { created, updated, unchanged, skipped } = report;
  const counts = { New: created, Updated: updated, Unchanged: unchanged, Skipped: skipped.length };

  return (
    <>
      <dl className="import-counts">
        {Object.entries(counts).map(([label, count]) => (
          <div key={label}>
            <dt>{label}</dt> <dd>{formatCount(count)}</dd>
          </div>
        ))}
      </dl>
      <p>{verdictOn(report)}</p>
      {skipped.length > 0 && (
        <div className="import-skipped">
          <h3>What will be skipped</h3>
          <ul>
            {skipped.slice(0, MOST_LISTED).map(({ title, reason }, index) => (
              <li key={index}>
                <b className="clamp">{title}</b>
                <p className="muted">{reason}</p>
              </li>
            ))}
            {skipped.length > MOST_LISTED && <li>And {formatCount(skipped.length - MOST_LISTED)} more.</li>}
          </ul>
        </div>
      )}
    </>
  );
}
