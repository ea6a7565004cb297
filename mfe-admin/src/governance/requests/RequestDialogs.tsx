import { formatRequestNumber, type ListedRequest, type RequestDetails } from '@cairn/contracts';
import { api, useDialog } from '@cairn/ui';
import { ConfirmDelete } from '@cairn/ui/editing';
import { useNavigate } from 'react-router-dom';
import type { KindsAndHandlers } from '../request-kinds/request-kinds.queries';
import { DecisionForm, WithdrawForm } from './DecisionForm';
import { AssignForm, DetailsForm, ProblemForm } from './EditForms';
import { MergeForm } from './MergeForm';

function Delete({ asker, request }: { asker: ListedRequest; request: RequestDetails }) {
  const navigate = useNavigate();
  const isMain = asker.id === request.id;
  return (
    <ConfirmDelete
      title="Delete Request"
      question="It is erased for good, with its messages and files, and cannot be brought back. To keep it, close it instead."
      subject={`${formatRequestNumber(asker)}, from ${asker.name}`}
      run={async () => {
        await api('DELETE /api/admin/requests/:id', { params: { id: asker.id } });
        if (isMain) await navigate('/admin/requests', { replace: true, flushSync: true });
      }}
      success="Request deleted successfully"
      failure="Failed to delete request"
    >
      {isMain && request.decision && <p>Its decision is erased too, and leaves the lot’s record.</p>}
      {isMain && request.merged.length > 0 && <p>Those that were merged into it stay, as one request.</p>}
    </ConfirmDelete>
  );
}

export function RequestDialogs({ request, setup }: { request: RequestDetails; setup: KindsAndHandlers }) {
  const { name, id } = useDialog();
  const asker = [request, ...request.merged].find((one) => one.id === id);
  return (
    <>
      {name === 'assign' && <AssignForm request={request} setup={setup} />}
      {name === 'decide' && <DecisionForm request={request} />}
      {name === 'withdraw' && <WithdrawForm request={request} />}
      {name === 'publish' && <ProblemForm request={request} />}
      {name === 'merge' && <MergeForm request={request} setup={setup} />}
      {name === 'edit' && asker && <DetailsForm asker={asker} />}
      {name === 'delete' && asker && <Delete asker={asker} request={request} />}
    </>
  );
}
