import type { KnownProblem, ListedRequest } from '@cairn/contracts';
import { Button, PlainText, Section, useCan, useDialog } from '@cairn/ui';
import { useSave } from '@cairn/ui/editing';
import { PhoneLink } from '../../core/frame/PhoneLink';

/** The address is untrusted, and must not add a field to the link. */
const toMailLink = (email: string) => `mailto:${email.split('@').map(encodeURIComponent).join('@')}`;

export function Contact({ asker: { email, phone } }: { asker: ListedRequest }) {
  return (
    <p className="row">
      {email ? <a href={toMailLink(email)}>{email}</a> : <span className="muted">No email</span>}
      {phone && <PhoneLink to={phone} />}
    </p>
  );
}

export function AskerButtons({ asker: { id, name } }: { asker: ListedRequest }) {
  const { open } = useDialog();
  return (
    <>
      <Button look="quiet" icon="edit" about={name} onClick={() => open('edit', id)}>
        Edit
      </Button>
      {useCan('residents') && (
        <Button look="quiet" icon="trash" about={name} onClick={() => open('delete', id)}>
          Delete
        </Button>
      )}
    </>
  );
}

export function MarkAnswered({ request: { id, updatedAt } }: { request: ListedRequest }) {
  const mark = useSave({
    run: (_, api) =>
      api('POST /api/admin/requests/:id/replies', { params: { id }, body: { isAnswered: true, updatedAt } }),
    success: 'It is marked as answered',
    failure: 'Failed to mark it',
  });
  return (
    <Button look="outline" isBusy={mark.isPending} onClick={() => mark.mutate()}>
      Mark as Answered
    </Button>
  );
}

function MergedRow({ asker }: { asker: ListedRequest }) {
  const { id, number, name, location, hasJoined } = asker;
  const separate = useSave({
    run: (_, api) => api('POST /api/admin/requests/:id/separate', { params: { id } }),
    success: `Request ${number} is open, and stands by itself again`,
    failure: 'Failed to take it out',
  });
  return (
    <li>
      <div className="list-row">
        <h3>{[number, name, hasJoined && 'Me too', location].filter(Boolean).join(' · ')}</h3>
        <Contact asker={asker} />
      </div>
      <div className="row edit-buttons">
        <Button
          look="quiet"
          icon="back"
          about={name}
          isBusy={separate.isPending}
          onClick={() => separate.mutate()}
        >
          Take Out
        </Button>
        <AskerButtons asker={asker} />
      </div>
    </li>
  );
}

export function MergedRequests({ merged }: { merged: ListedRequest[] }) {
  return (
    <Section title={`Also Reported By (${merged.length})`}>
      <ul className="list-rows">
        {merged.map((asker) => (
          <MergedRow key={asker.id} asker={asker} />
        ))}
      </ul>
    </Section>
  );
}

export function ProblemCard({ id, problem: { title, description } }: { id: string; problem: KnownProblem }) {
  const { open } = useDialog();
  const takeDown = useSave({
    run: (_, api) => api('DELETE /api/admin/requests/:id/problem', { params: { id } }),
    success: 'Residents no longer see it',
    failure: 'Failed to take it down',
  });
  return (
    <Section title="What Everyone Sees">
      <div className="records">
        <div className="card decision">
          <h3>{title}</h3>
          {description && <PlainText>{description}</PlainText>}
          {useCan('residents') && (
            <div className="row edit-buttons">
              <Button look="quiet" icon="edit" about={title} onClick={() => open('publish')}>
                Edit
              </Button>
              <Button look="quiet" icon="close" isBusy={takeDown.isPending} onClick={() => takeDown.mutate()}>
                Take Down
              </Button>
            </div>
          )}
        </div>
      </div>
    </Section>
  );
}
