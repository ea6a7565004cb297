import {
  formatDaysAllowed,
  formatList,
  mayHandle,
  OTHER_KIND,
  type RequestHandler,
  type RequestKind,
} from '@cairn/contracts';
import {
  api,
  ArrowLink,
  Badge,
  fullSettingsQuery,
  PageHeading,
  QueryState,
  Section,
  useCan,
  useDialog,
  Button,
} from '@cairn/ui';
import { useQuery } from '@tanstack/react-query';
import { Link } from 'react-router-dom';
import { CreateButton } from '../../core/frame/CreateButton';
import { DeleteDialog } from '../../core/frame/DeleteDialog';
import { EditDialog } from '../../core/frame/EditDialog';
import { RecordButtons } from '../../core/frame/RecordButtons';
import { KindForm } from './KindForm';
import { kindQuery, kindsQuery, type KindsAndHandlers } from './request-kinds.queries';
import { RetentionForm } from './RetentionForm';

function KindRow({ kind, handlers }: { kind: RequestKind; handlers: RequestHandler[] }) {
  const { id, name, days, isBusinessDays, isOffered, assigneeId } = kind;
  const { open } = useDialog();
  const assignee = handlers.find((handler) => handler.id === assigneeId);
  const others = handlers.filter(
    (handler) => !handler.isBoard && handler !== assignee && mayHandle(handler, kind),
  );
  const facts = [
    days ? formatDaysAllowed(days, isBusinessDays) : 'No deadline',
    `Goes to ${assignee?.name ?? 'the board'}`,
    others.length > 0 && `Also seen by ${formatList(others.map((handler) => handler.name))}`,
  ];
  return (
    <li>
      <div className="list-row">
        <div className="row">
          <h2>{name}</h2>
          {!isOffered && <Badge>Not offered</Badge>}
        </div>
        <p className="muted">{facts.filter(Boolean).join(' · ')}</p>
      </div>
      {id === OTHER_KIND ? (
        <div className="row edit-buttons">
          <Button look="quiet" icon="edit" about={name} onClick={() => open('edit', id)}>
            Edit
          </Button>
        </div>
      ) : (
        <RecordButtons id={id} about={name} />
      )}
      <DeleteDialog
        id={id}
        title="Delete Kind"
        question="Are you sure you want to delete this kind of request?"
        subject={name}
        run={() => api('DELETE /api/admin/request-kinds/:id', { params: { id } })}
        success="The kind of request is deleted"
        failure="Failed to delete it"
        binId={id}
      />
    </li>
  );
}

function Kinds({ kinds, handlers }: KindsAndHandlers) {
  const dialog = useDialog();
  return (
    <>
      <ul className="list-rows">
        {kinds.map((kind) => (
          <KindRow key={kind.id} kind={kind} handlers={handlers} />
        ))}
      </ul>
      {dialog.name === 'new' && <KindForm handlers={handlers} />}
      {dialog.name === 'edit' && (
        <EditDialog
          title="Edit Kind"
          query={kindQuery(dialog.id)}
          failure="Failed to fetch the kind of request"
        >
          {(kind) => <KindForm kind={kind} handlers={handlers} />}
        </EditDialog>
      )}
    </>
  );
}

export function KindsPage() {
  return (
    <>
      <ArrowLink to="/admin/requests" isBack>
        Back to Inbox
      </ArrowLink>
      <PageHeading
        title="Kinds of Request"
        subtitle="Set the days from your own rules and your state’s law. Those here are only a start."
        action={<CreateButton>New Kind</CreateButton>}
      />
      <QueryState query={useQuery(kindsQuery)} failure="Failed to fetch the kinds of request">
        {(data) => <Kinds {...data} />}
      </QueryState>
      <p className="muted">
        A contractor or a committee member needs an account with the access “Requests only”.{' '}
        {useCan('accounts') ? (
          <Link to="/admin/users?dialog=new&id=requests">Invite someone.</Link>
        ) : (
          'An administrator can invite them.'
        )}
      </p>
      <Section
        title="Erasing Old Requests"
        subtitle="A closed request is erased for good, with its messages and files. One with a decision is kept."
      >
        <QueryState query={useQuery(fullSettingsQuery)} failure="Failed to fetch the settings">
          {(settings) => <RetentionForm settings={settings} />}
        </QueryState>
      </Section>
    </>
  );
}
