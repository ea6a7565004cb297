import { formatPeople, type Rsvp } from '@cairn/contracts';
import { api, Badge, Button, EmailLink, useDialog } from '@cairn/ui';
import { ConfirmDelete } from '@cairn/ui/editing';
import { PhoneLink } from '../../core/frame/PhoneLink';
import { EditRsvpForm } from './EditRsvpForm';

function RemoveRsvp({ id, name, partySize }: Rsvp) {
  return (
    <ConfirmDelete
      title="Remove RSVP"
      question="Take this answer off the list? It is erased for good, and they are not told."
      subject={`${name}, ${formatPeople(partySize)}`}
      run={() => api('DELETE /api/admin/rsvps/:id', { params: { id } })}
      success="RSVP removed successfully"
      failure="Failed to remove RSVP"
    />
  );
}

export function GuestTable({ rsvps }: { rsvps: Rsvp[] }) {
  const dialog = useDialog();
  const chosen = rsvps.find(({ id }) => id === dialog.id);

  return (
    <>
      <table className="guests">
        <thead>
          <tr>
            <th scope="col">Name</th>
            <th scope="col">Party</th>
            <th scope="col">
              <span className="unseen">Actions</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {rsvps.map(({ id, name, email, phone, partySize, isMailRefused }) => (
            <tr key={id}>
              <th scope="row">
                <b>{name}</b>
                <span className="row">
                  {email ? <EmailLink to={email} /> : <span className="muted">No email</span>}
                  {isMailRefused && <Badge icon="alert">Mail refused</Badge>}
                  {phone && <PhoneLink to={phone} />}
                </span>
              </th>
              <td>{partySize}</td>
              <td>
                <Button look="quiet" icon="edit" about={name} onClick={() => dialog.open('edit', id)}>
                  Edit
                </Button>
                <Button look="quiet" icon="trash" about={name} onClick={() => dialog.open('delete', id)}>
                  Remove
                </Button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {chosen && dialog.name === 'edit' && <EditRsvpForm rsvp={chosen} />}
      {chosen && dialog.name === 'delete' && <RemoveRsvp {...chosen} />}
    </>
  );
}
