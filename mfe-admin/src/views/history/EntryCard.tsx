import { formatTime, historyActions, type HistoryEntry } from '@cairn/contracts';
import { Button, ButtonLink, Facts, Icon, useDialog, type IconName } from '@cairn/ui';
import { Changes } from './Changes';
import { HistoryButton } from '../../core/frame/HistoryButton';

const ICONS: Record<HistoryEntry['action'], IconName> = {
  created: 'plus',
  updated: 'edit',
  deleted: 'trash',
  restored: 'repeat',
};

/** "RSVP" keeps its capitals. */
const inSentence = (label: string) => label.replace(/^[A-Z](?![A-Z])/, (first) => first.toLowerCase());

export function EntryCard({ entry, isOfRecord }: { entry: HistoryEntry; isOfRecord: boolean }) {
  const { id, at, actorName, action, kindLabel, recordId, title, changes, note, count, canBringBack } = entry;
  const dialog = useDialog();
  const isBatch = count > 1;
  const what = isBatch
    ? action === 'updated'
      ? `${count.toLocaleString('en-US')} changes to ${inSentence(kindLabel)}`
      : `${historyActions[action]} ${count.toLocaleString('en-US')} ${inSentence(kindLabel)}`
    : `${kindLabel} ${historyActions[action].toLowerCase()}`;
  const about = `${title ?? what}, ${formatTime(at)}`;

  return (
    <li className={`entry entry-${action}`}>
      <span className="entry-mark">
        <Icon name={ICONS[action]} />
      </span>
      <div>
        <h3>{title ?? what}</h3>
        <p className="muted">
          {title && `${what} · `}
          {actorName && `${actorName} · `}
          <time dateTime={at}>{formatTime(at)}</time>
        </p>
        {note && <p className="muted">{note}</p>}
        {action === 'created' && changes.length > 0 ? (
          <details>
            <summary>What it said</summary>
            <Facts of={Object.fromEntries(changes.map(({ label, after }) => [label, after]))} />
          </details>
        ) : (
          changes.length > 0 && <Changes of={changes} />
        )}
      </div>
      <div className="row entry-actions">
        {canBringBack && (
          <Button
            look="quiet"
            icon="back"
            about={about}
            onClick={() => dialog.open('bring-back', String(id))}
          >
            Bring Back Earlier Version
          </Button>
        )}
        {title && !isOfRecord && <HistoryButton id={recordId} about={about} />}
        {isBatch && (
          <ButtonLink to={`?batch=${id}`} look="quiet" icon="forward" about={about}>
            See Each One
          </ButtonLink>
        )}
      </div>
    </li>
  );
}
