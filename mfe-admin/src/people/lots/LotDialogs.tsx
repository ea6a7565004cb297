import type { LotDetails } from '@cairn/contracts';
import { api, useDialog } from '@cairn/ui';
import { ConfirmDelete } from '@cairn/ui/editing';
import { useQueryClient } from '@tanstack/react-query';
import { useNavigate } from 'react-router-dom';
import { EditDialog } from '../../core/frame/EditDialog';
import { MergeDialog } from '../../core/frame/MergeDialog';
import { ResidentForm } from '../subscribers/ResidentForm';
import { subscriberQuery } from '../subscribers/subscribers.queries';
import { formatNames, listOwners } from './format-lots';
import { LotForm } from './LotForm';
import { lotQuery } from './lots.queries';
import { SaleForm } from './SaleForm';
import { AddTieForm } from './TieForms';

export function LotDialogs({ lot }: { lot: LotDetails }) {
  const { id, number, address } = lot;
  const dialog = useDialog();
  const navigate = useNavigate();
  const queries = useQueryClient();

  switch (dialog.name) {
    case 'edit':
      return <LotForm lot={lot} />;
    case 'sale':
      return <SaleForm lot={lot} />;
    case 'person':
      return <AddTieForm lot={lot} />;
    case 'resident':
      return (
        <EditDialog
          title="Edit Resident"
          query={subscriberQuery(dialog.id)}
          failure="Failed to fetch resident"
        >
          {(resident) => <ResidentForm resident={resident} />}
        </EditDialog>
      );
    case 'merge':
      return (
        <MergeDialog
          title="Merge Lots"
          description={`For a lot that is in the register twice. Lot ${number} is kept.`}
          id={id}
          firstSearch={address?.split('\n')[0]?.slice(0, 200) ?? number}
          find={(query, api) => api('GET /api/admin/lots', { query })}
          describe={(other) =>
            [`Lot ${other.number}`, other.address?.split('\n')[0], formatNames(listOwners(other))]
              .filter(Boolean)
              .join(', ')
          }
          merge={(body, api) => api('POST /api/admin/lots/:id/merge', { params: { id }, body })}
          warning="The duplicate’s people move to this lot, with any details that it lacks. Voting weights are not added together. This cannot be undone."
        />
      );
    case 'delete':
      return (
        <ConfirmDelete
          title="Delete Lot"
          question="Its owners lose their access, unless they own another. They stay on the residents’ list."
          subject={`Lot ${number}`}
          binId={id}
          run={async () => {
            await api('DELETE /api/admin/lots/:id', { params: { id } });
            // The page is still mounted when every query is read again.
            queries.removeQueries({ queryKey: lotQuery(id).queryKey });
            await navigate('/admin/lots', { replace: true });
          }}
          success="Lot deleted successfully"
          failure="Failed to delete lot"
        />
      );
    default:
      return null;
  }
}
