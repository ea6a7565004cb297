import { formatMoment, toPlainWords, type Alert } from '@cairn/contracts';
import { Button, ButtonLink, PlainText, useCan, useDialog } from '@cairn/ui';
import { Link } from 'react-router-dom';
import { MailingProgress } from '../../people/mailings/MailingProgress';

function Update({
  update: { id, text, isAllClear, createdAt, notify },
}: {
  update: Alert['updates'][number];
}) {
  const { open } = useDialog();
  const moment = formatMoment(createdAt);
  return (
    <li>
      <div className="heading">
        <span className="muted">{`${isAllClear ? 'All clear' : 'Update'} · ${moment}`}</span>
        {!isAllClear && (
          <Button
            look="quiet"
            icon="trash"
            about={`update of ${moment}`}
            onClick={() => open('delete-update', id)}
          >
            Delete
          </Button>
        )}
      </div>
      <PlainText>{text}</PlainText>
      {notify && <MailingProgress kind="alert-update" recordId={id} />}
    </li>
  );
}

export function AlertCard({ alert }: { alert: Alert }) {
  const { id, title, content, neighbourhoods, publishedAt, createdAt, updates, isOver } = alert;
  const { open } = useDialog();
  const [seesResidents, isEditor] = [useCan('residents'), useCan('content')];

  return (
    <li className={isOver ? 'card alert-card alert-card-over' : 'card alert-card'}>
      <h3>
        <Link to={`/announcements/${id}`}>{title}</Link>
      </h3>
      {neighbourhoods.length > 0 && <p>{`For ${neighbourhoods.join(', ')}`}</p>}
      {!isOver && (
        <div className="alert-actions">
          <Button icon="plus" about={title} onClick={() => open('update', id)}>
            Add Update
          </Button>
          <Button look="outline" icon="check" about={title} onClick={() => open('all-clear', id)}>
            Give All-Clear
          </Button>
        </div>
      )}
      <div className="row alert-tools">
        {seesResidents && (
          <ButtonLink look="quiet" icon="people" about={title} to={`/admin/alerts/${id}/call-list`}>
            Not Reached
          </ButtonLink>
        )}
        <ButtonLink look="quiet" icon="print" about={title} to={`/admin/alerts/${id}/flyer`}>
          Door Flyer
        </ButtonLink>
        <Button look="quiet" icon="note" about={title} onClick={() => open('message', id)}>
          Text to Paste
        </Button>
        {isEditor && (
          <ButtonLink look="quiet" icon="edit" about={title} to={`/admin/announcements?dialog=edit&id=${id}`}>
            Edit
          </ButtonLink>
        )}
        {!isEditor && !isOver && (
          <Button look="quiet" icon="edit" about={title} onClick={() => open('correct', id)}>
            Correct
          </Button>
        )}
      </div>
      <ol className="alert-history">
        {updates.map((update) => (
          <Update key={update.id} update={update} />
        ))}
        <li>
          <p className="muted">{`Posted · ${formatMoment(publishedAt ?? createdAt)}`}</p>
          <p className="clamp">{toPlainWords(content, alert.html)}</p>
          <MailingProgress kind="announcement" recordId={id} />
        </li>
      </ol>
    </li>
  );
}
