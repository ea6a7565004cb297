import { settingsFields, type Settings } from '@cairn/contracts';
import { SelectField } from '@cairn/ui';
import { Form, useForm } from '@cairn/ui/editing';

const describe = (months: number) =>
  months % 12 ? `${months} months` : months === 12 ? '1 year' : `${months / 12} years`;

export function RetentionForm({ settings: { monthsToKeepRequests, updatedAt } }: { settings: Settings }) {
  const form = useForm({
    name: 'request-retention',
    stored: { monthsToKeepRequests: String(monthsToKeepRequests ?? '') },
    schema: settingsFields.pick({ monthsToKeepRequests: true }),
    run: (body, api) => api('PUT /api/admin/settings', { body: { ...body, updatedAt } }),
    success: 'The time is saved',
    failure: 'Failed to save the time',
  });

  // A list, since one slip in a typed number would erase years. A program may have set another time.
  const times = new Set([12, 24, 36, 60, 84, 120, monthsToKeepRequests ?? 12]);
  const options = [...times]
    .sort((a, b) => a - b)
    .map((months): [string, string] => [String(months), describe(months)]);
  options.push(['', 'Always']);

  return (
    <div className="card">
      <Form form={form} submitLabel="Save Time">
        <div className="field-short">
          <SelectField
            {...form.field('monthsToKeepRequests')}
            label="How long to keep a closed request"
            hint="Any that are older go within the hour."
            options={options}
          />
        </div>
      </Form>
    </div>
  );
}
