import {
  approvalAnswers,
  DAYS_TO_UNDO_IMPORT,
  importAnswers,
  type ImportAnswers,
  type ImportLine,
} from '@cairn/contracts';
import { api, RadioField } from '@cairn/ui';
import { FormDialog, useDialogForm, VisibilityField } from '@cairn/ui/editing';
import { useImportedToast } from '../../core/importing/useImportedToast';
import { formatFiles } from './minutes-imports.queries';

async function importAll(body: ImportAnswers) {
  for (;;) {
    const { remaining, importId } = await api('POST /api/admin/minutes-import', { body });
    if (remaining === 0) return importId;
  }
}

export function FinishForm({ lines }: { lines: ImportLine[] }) {
  const importedToast = useImportedToast();
  const ready = lines.filter(({ status }) => status === 'ready');
  const held = ready.filter(({ heldBecause, isReleased }) => heldBecause && !isReleased).length;
  const unsure = lines.filter(({ status }) => status === 'question').length;
  const form = useDialogForm({
    name: 'minutes-import',
    stored: { approval: '', visibility: '' },
    schema: importAnswers,
    run: importAll,
    success: (importId) =>
      importedToast(
        'Minutes imported successfully. They are now under Meeting Notes',
        importId as string | null,
      ),
    failure: 'Failed to import minutes',
  });

  return (
    <FormDialog
      title="Import Minutes"
      description={
        unsure > 0 ? `What still needs an answer stays here for later: ${formatFiles(unsure)}.` : undefined
      }
      form={form}
      submitLabel={`Import ${formatFiles(ready.length).replace('file', 'File')}`}
    >
      <RadioField label="Are these approved minutes?" options={approvalAnswers} {...form.field('approval')} />
      {form.values.approval === 'approved' && (
        <p className="notice">
          Approved minutes cannot be edited or deleted one by one, so check the dates first. The whole import
          can be undone for {DAYS_TO_UNDO_IMPORT} days. A file with “draft” in its name is not marked
          approved.
        </p>
      )}
      <VisibilityField {...form.field('visibility')} />
      {held > 0 && <p className="muted">{`Held back for the board either way: ${formatFiles(held)}.`}</p>}
    </FormDialog>
  );
}
