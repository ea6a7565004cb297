import { api, Button, Dialog, ErrorSummary, toast, useDialog } from '@cairn/ui';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { ImportList } from './ImportSummary';

export function UndoImportDialog({ id, subject }: { id: string; subject: string }) {
  const { close } = useDialog();
  const queries = useQueryClient();
  const undo = useMutation({
    mutationFn: () => api('POST /api/admin/imports/:id/undo', { params: { id } }),
    async onSuccess({ kept }) {
      await queries.invalidateQueries();
      if (kept.length > 0) return;
      close();
      toast({ title: 'Import undone', description: 'Everything is as it was before.' });
    },
  });

  if (undo.data?.kept.length) {
    return (
      <Dialog
        key="kept"
        title="Import Partly Undone"
        description="These were kept, so that nobody’s work is lost. Everything else is as it was before the import."
        onClose={close}
      >
        <ImportList title="What was kept" items={undo.data.kept} />
        <div className="form-actions">
          <Button onClick={close}>Done</Button>
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog
      title="Undo Import"
      description="What this import added will be removed, and what it changed will be put back."
      onClose={close}
    >
      <ErrorSummary problem={undo.error} />
      <p className="notice">
        <b>{subject}</b>
      </p>
      <p>
        Anything that someone has changed or used since will be kept, and listed for you. Nobody is emailed.
        You can import the same file again afterward.
      </p>
      <div className="form-actions">
        <Button look="danger" isBusy={undo.isPending} onClick={() => undo.mutate()}>
          Undo Import
        </Button>
        <Button look="outline" onClick={close}>
          Cancel
        </Button>
      </div>
    </Dialog>
  );
}
