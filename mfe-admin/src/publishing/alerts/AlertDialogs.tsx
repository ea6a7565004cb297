import { shorten, type Alert } from '@cairn/contracts';
import { api, useDialog } from '@cairn/ui';
import { ConfirmDelete } from '@cairn/ui/editing';
import { CorrectAlertForm } from './AlertForm';
import { MessageDialog } from './MessageDialog';
import { AllClearForm, UpdateForm } from './UpdateForm';

/** The URL names an alert or, for a deletion, one of its updates. */
export function AlertDialogs({ alerts }: { alerts: Alert[] }) {
  const { name, id } = useDialog();
  const alert = alerts.find((alert) => [alert, ...alert.updates].some((each) => each.id === id));
  if (!alert) return null;
  if (name === 'update') return <UpdateForm alert={alert} />;
  if (name === 'all-clear') return <AllClearForm alert={alert} />;
  if (name === 'correct') return <CorrectAlertForm alert={alert} />;
  if (name === 'message') return <MessageDialog alert={alert} />;

  const update = alert.updates.find((update) => update.id === id);
  if (name !== 'delete-update' || !update) return null;
  return (
    <ConfirmDelete
      title="Delete Update"
      question="It leaves the site, and any of its email that has not gone is stopped."
      subject={shorten(update.text, 200)}
      run={() =>
        api('DELETE /api/admin/alerts/:id/updates/:updateId', { params: { id: alert.id, updateId: id } })
      }
      binId={id}
      success="The update is deleted"
      failure="Failed to delete the update"
    />
  );
}
