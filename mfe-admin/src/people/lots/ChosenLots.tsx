import { bulkLotChanges } from '@cairn/contracts';
import { Button, SelectField, TextField, useDialog, useSettings } from '@cairn/ui';
import { Confirm, FormDialog, useForm, useSave } from '@cairn/ui/editing';
import { formatLots } from './format-lots';

interface ChosenProps {
  ids: string[];
  onDone: () => void;
}

/** Blank, which the server reads as no neighborhood. The empty value leaves it alone. */
const NONE = ' ';

function BulkEditForm({ ids, onDone }: ChosenProps) {
  const { neighbourhoods } = useSettings();
  const form = useForm({
    name: 'lots:bulk-edit',
    stored: { neighbourhood: '', weight: '' },
    schema: bulkLotChanges,
    toInput: ({ neighbourhood, weight }) => ({ ids, weight, neighbourhood: neighbourhood || undefined }),
    run: (body, api) => api('POST /api/admin/lots/bulk-edit', { body }),
    success: 'Lots updated successfully',
    failure: 'Failed to update lots',
    onDone,
  });
  return (
    <FormDialog
      form={form}
      title="Edit Lots"
      description={`This changes ${formatLots(ids.length)}.`}
      submitLabel="Update Lots"
    >
      {neighbourhoods.length > 0 && (
        <SelectField
          {...form.field('neighbourhood')}
          label="Neighborhood"
          options={[
            ['', 'Leave as it is'],
            ...neighbourhoods.map((name): [string, string] => [name, name]),
            [NONE, 'None'],
          ]}
        />
      )}
      <TextField
        {...form.field('weight')}
        label="Voting weight"
        hint="Such as 1, 0.5 or 1/3. Leave it empty to keep each lot’s own."
        autoComplete="off"
      />
    </FormDialog>
  );
}

function BulkDelete({ ids, onDone }: ChosenProps) {
  const { mutate, isPending } = useSave({
    run: (_, api) => api('POST /api/admin/lots/bulk-delete', { body: { ids } }),
    success: 'Lots deleted successfully',
    failure: 'Failed to delete lots',
    onDone,
  });
  return (
    <Confirm
      title="Delete Lots"
      question={`This puts ${formatLots(ids.length)} in the Trash. Their owners lose their access, and stay on the residents’ list.`}
      yes="Delete Lots"
      no="Cancel"
      isBusy={isPending}
      onYes={mutate}
      onNo={useDialog().close}
    />
  );
}

/** What can be done with the lots that are checked. */
export function ChosenLots({ ids, onClear }: { ids: string[]; onClear: () => void }) {
  const dialog = useDialog();
  function onDone() {
    dialog.close();
    onClear();
  }
  return (
    <>
      {ids.length > 0 && (
        <div className="lots-chosen on-screen">
          <div>
            <p role="status">{`${formatLots(ids.length)} selected`}</p>
            <div className="row edit-buttons">
              <Button look="quiet" icon="edit" about="selected lots" onClick={() => dialog.open('bulk-edit')}>
                Edit
              </Button>
              <Button
                look="quiet"
                icon="trash"
                about="selected lots"
                onClick={() => dialog.open('bulk-delete')}
              >
                Delete
              </Button>
              <Button look="quiet" icon="close" about="selection" onClick={onClear}>
                Clear
              </Button>
            </div>
          </div>
        </div>
      )}
      {dialog.name === 'bulk-edit' && <BulkEditForm ids={ids} onDone={onDone} />}
      {dialog.name === 'bulk-delete' && <BulkDelete ids={ids} onDone={onDone} />}
    </>
  );
}
