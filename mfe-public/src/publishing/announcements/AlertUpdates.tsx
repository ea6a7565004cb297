import { formatMoment } from '@cairn/contracts';
import { PlainText, QueryState, useApiQuery } from '@cairn/ui';
import { alertUpdatesQuery } from './announcements.queries';

/** The latest word comes first, and all of them before the announcement that they overtake. */
export function AlertUpdates({ id }: { id: string }) {
  return (
    <QueryState query={useApiQuery(alertUpdatesQuery(id))} failure="Failed to fetch updates">
      {(updates) =>
        updates.length > 0 && (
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
        )
      }
    </QueryState>
  );
}
