import { settingsFields, type Settings } from '@cairn/contracts';
import { TextField } from '@cairn/ui';
import { Form, useForm } from '@cairn/ui/editing';

export function RetentionForm({ settings: { monthsToKeepRequests, updatedAt } }: { settings: Settings }) {
  const form = useForm({
    name: 'request-retention',
    stored: { monthsToKeepRequests: String(monthsToKeepRequests ?? '') },
    schema: settingsFields.pick({ monthsToKeepRequests: true }),
    run: (body, api) => api('PUT /api/admin/settings', { body: { ...body, updatedAt } }),
    success: 'The time is saved',
    failure: 'Failed to save the time',
  });

  return (
    <div className="card">
      <Form form={form} submitLabel="Save Time">
        <div className="field-short">
          <TextField
            {...form.field('monthsToKeepRequests')}
            label="Months to keep a closed request"
            hint="Leave it empty to keep them all. Any that are older go within the hour."
            inputMode="numeric"
          />
        </div>
      </Form>
    </div>
  );
}
