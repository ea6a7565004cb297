import { formatMoment, type AlertHeadline } from '@cairn/contracts';
import { Icon } from '@cairn/ui';
import { Link } from 'react-router-dom';
import { useAlerts } from './useAlerts';

function Headline({ id, title, text, at, isUpdated, isOver }: AlertHeadline) {
  return (
    <div className={isOver ? 'alert-line alert-over' : 'alert-line'}>
      <Link to={`/announcements/${id}`} className="wrap">
        <Icon name={isOver ? 'check' : 'alert'} />
        <span>
          <b>{title}</b> <small>{`${isUpdated ? 'Updated' : 'Posted'} ${formatMoment(at)}`}</small>{' '}
          <span className="clamp">{text}</span>
        </span>
      </Link>
    </div>
  );
}

export function AlertBanner() {
  const { items, total, isCutOff } = useAlerts();
  return (
    // Always there, or a screen reader would not announce the first alert.
    <div aria-live="polite">
      {isCutOff && (
        <aside aria-label="No signal" className="alert-line alert-cut-off">
          <a href="/status" className="wrap">
            <span>
              No signal, so you may be missing news. <b>Open the saved status page</b>
            </span>
          </a>
        </aside>
      )}
      {total > 0 && (
        <aside aria-label="Alerts">
          {items.map((headline) => (
            <Headline key={headline.id} {...headline} />
          ))}
          {total > items.length && (
            // Active alerts sort first, so only all-clears follow an all-clear.
            <div className={items.at(-1)?.isOver ? 'alert-line alert-over' : 'alert-line'}>
              <a href="/status" className="wrap">
                <b>{`See all ${total} alerts`}</b>
              </a>
            </div>
          )}
        </aside>
      )}
    </div>
  );
}
