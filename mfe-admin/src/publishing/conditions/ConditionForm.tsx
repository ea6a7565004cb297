import { newCondition, type Condition } from '@cairn/contracts';
import { TextArea, TextField } from '@cairn/ui';
import { FormDialog, useDialogForm } from '@cairn/ui/editing';

const EDITED = ['name', 'choices', 'hoursCurrent'] as const;

export function ConditionForm({ condition }: { condition?: Condition }) {
  const form = useDialogForm({
    name: `condition:${condition?.id ?? 'new'}`,
    stored: {
      name: condition?.name ?? '',
      choices: condition?.choices ?? '',
      hoursCurrent: String(condition?.hoursCurrent ?? 24),
    },
    schema: newCondition,
    record: condition,
    run: (body, api) => api('POST /api/admin/conditions', { body }),
    async update({ id, updatedAt }, body, api) {
      // A report changes `updatedAt` too, and is no conflict: this form does not touch it.
      const latest = (await api('GET /api/admin/conditions')).find((line) => line.id === id);
      const isSame = latest && EDITED.every((key) => latest[key] === condition?.[key]);
      return api('PUT /api/admin/conditions/:id', {
        params: { id },
        body: { ...body, updatedAt: isSame ? latest.updatedAt : updatedAt },
      });
    },
    success: 'Line saved',
    failure: 'Failed to save the line',
  });
  const { field } = form;

  return (
    <FormDialog
      form={form}
      title={condition ? 'Edit Line' : 'Add a Line'}
      description="Residents see a line only while it has a report."
      submitLabel="Save Line"
    >
      <TextField {...field('name')} label="Name" hint="Such as Roads or Upper gate" />
      <TextArea
        {...field('choices')}
        label="Usual reports"
        hint="One on each line. Each becomes a button."
        rows={6}
      />
      <TextField
        {...field('hoursCurrent')}
        label="Hours until out of date"
        hint="After this long, residents are told that the report is old. A week is 168."
        inputMode="numeric"
      />
    </FormDialog>
  );
}
