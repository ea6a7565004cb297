import { lotRoles, type Lot, type LotPerson } from '@cairn/contracts';
import { api, Badge, Button, useDialog } from '@cairn/ui';
import { ConfirmDelete } from '@cairn/ui/editing';
import { PhoneLink } from '../../core/frame/PhoneLink';
import { formatName, formatSpan, toOneLine } from './format-lots';
import { EditTieForm } from './TieForms';

export function TieRow({ lot, tie }: { lot: Lot; tie: LotPerson }) {
  const { id, tieId, email, phone, address, role, signer } = tie;
  const dialog = useDialog();
  const name = formatName(tie);
  const span = formatSpan(tie);
  const isCurrent = lot.people.some((person) => person.tieId === tieId);

  return (
    <li>
      <div className="list-row">
        <div className="row">
          <h3>{name}</h3>{' '}
          <Badge tone={isCurrent && role === 'owner' ? 'secondary' : 'outline'}>{lotRoles[role]}</Badge>
        </div>
        {signer && <p>{`${signer} signs`}</p>}
        {isCurrent && (email ?? phone ?? address) && (
          <p className="row">
            {email && <span>{email}</span>}
            {phone && <PhoneLink to={phone} />}
            {address && <span>{toOneLine(address)}</span>}
          </p>
        )}
        {span && <p className="muted">{span}</p>}
      </div>
      <div className="row edit-buttons">
        {id && (
          <Button look="quiet" icon="edit" about={name} onClick={() => dialog.open('resident', id)}>
            Details
          </Button>
        )}
        <Button look="quiet" icon="calendar" about={name} onClick={() => dialog.open('tie', tieId)}>
          Dates
        </Button>
        <Button look="quiet" icon="trash" about={name} onClick={() => dialog.open('remove', tieId)}>
          Remove
        </Button>
      </div>
      {dialog.name === 'tie' && dialog.id === tieId && <EditTieForm lot={lot} tie={tie} />}
      {dialog.name === 'remove' && dialog.id === tieId && (
        <ConfirmDelete
          title="Remove from Lot"
          question="Only for a mistake: the lot’s history will not show that they were ever here. If they left, record the sale or fill in Until."
          subject={`${name}, ${lotRoles[role].toLowerCase()} of lot ${lot.number}`}
          run={() => api('DELETE /api/admin/lots/:id/people/:tieId', { params: { id: lot.id, tieId } })}
          success="Removed from the lot"
          failure="Failed to remove them"
        >
          {id && <p>They stay on the residents’ list.</p>}
        </ConfirmDelete>
      )}
    </li>
  );
}
