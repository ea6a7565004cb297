import { conditionReport, type Condition } from '@cairn/contracts';
import { TextField } from '@cairn/ui';
import { FormDialog, useDialogForm } from '@cairn/ui/editing';
import { useReport } from './useReport';

export function ReportForm({ condition: { id, name, value } }: { condition: Condition }) {
  const report = useReport(id);
  const form = useDialogForm({
    name: `condition-report:${id}`,
    stored: { value: value ?? '' },
    schema: conditionReport,
    run: (body) => report(body.value),
    success: `${name} updated`,
    failure: `Failed to update ${name}`,
  });

  return (
    <FormDialog form={form} title={name} submitLabel="Show This Now">
      <TextField {...form.field('value')} label="Report" hint="A few words, up to 60 characters." />
    </FormDialog>
  );
}
