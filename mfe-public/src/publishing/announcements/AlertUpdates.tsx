import { formatMoment, type AlertUpdate } from '@cairn/contracts';
import { PlainText } from '@cairn/ui';

/** Newest first, and above the announcement that they supersede. */
export function AlertUpdates({ updates }: { updates: AlertUpdate[] }) {
  if (updates.length === 0) return null;
  return (
    <>
      {updates.map(({ id, text, isAllClear, createdAt }) => (
        <div key={id} className={isAllClear ? 'notice good-news' : 'notice'}>
          <p>
            <b>{isAllClear ? 'All clear' : 'Update'}</b>{' '}
            <time className="byline" dateTime={createdAt}>
              {formatMoment(createdAt)}
            </time>
          </p>
          <PlainText>{text}</PlainText>
        </div>
      ))}
      <h2 className="part">As first posted</h2>
    </>
  );
}
