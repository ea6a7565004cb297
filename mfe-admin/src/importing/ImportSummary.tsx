import type { ReactNode } from 'react';
import './importing.css';

const MOST_LISTED = 100;

export const formatCount = (count: number) => count.toLocaleString('en-US');

interface ImportSummaryProps {
  counts: Record<string, number>;
  verdict: string;
  skipped: { title: string; reason: string }[];
  /** Anything to ask before importing. */
  children?: ReactNode;
}

export function ImportSummary({ counts, verdict, skipped, children }: ImportSummaryProps) {
  return (
    <>
      <dl className="import-counts">
        {Object.entries({ ...counts, Skipped: skipped.length }).map(([label, count]) => (
          <div key={label}>
            <dt>{label}</dt> <dd>{formatCount(count)}</dd>
          </div>
        ))}
      </dl>
      <p>{verdict}</p>
      {children}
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
