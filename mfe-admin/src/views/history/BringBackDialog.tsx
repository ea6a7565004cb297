import type { EarlierVersion } from '@cairn/contracts';
import { Button, Dialog, useDialog } from '@cairn/ui';
import { useSave } from '@cairn/ui/editing';
import { EditDialog } from '../../core/frame/EditDialog';
import { Changes } from './Changes';
import { earlierQuery } from './history.queries';

const TITLE = 'Bring Back Earlier Version';

function Question({ id, version }: { id: string; version: EarlierVersion }) {
  const { title, changes, note, refusal, updatedAt } = version;
  const { close } = useDialog();
  const { mutate, isPending } = useSave({
    run: (_, api) => api('POST /api/admin/history/:id/bring-back', { params: { id }, body: { updatedAt } }),
    success: 'The earlier version is back',
    failure: 'Failed to bring it back',
    onDone: close,
  });

  return (
    <Dialog title={TITLE} description={title} onClose={close}>
      {refusal ? (
        <p className="notice">{refusal}</p>
      ) : (
        <>
          <Changes of={changes} headings={['Now', 'Will be']} />
          <p className="muted">Today’s version stays in the history. {note}</p>
        </>
      )}
      <div className="form-actions">
        {!refusal && (
          <Button isBusy={isPending} onClick={() => mutate()}>
            Bring It Back
          </Button>
        )}
        <Button look="outline" onClick={close}>
          Cancel
        </Button>
      </div>
    </Dialog>
  );
}

/** Compares with the record as it is now, since later changes would be taken back too. */
export function BringBackDialog({ id }: { id: string }) {
  return (
    <EditDialog title={TITLE} query={earlierQuery(id)} failure="Failed to fetch the earlier version">
      {(version) => <Question id={id} version={version} />}
    </EditDialog>
  );
}
