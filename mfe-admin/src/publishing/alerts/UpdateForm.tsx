import { allClear, newAlertUpdate, type Alert, type AllClear, type Api } from '@cairn/contracts';
import { TextArea } from '@cairn/ui';
import { FormDialog, useDialogForm, type Version } from '@cairn/ui/editing';
import { PhonePreview } from '../../people/mailings/PhonePreview';
import { EmailTick } from './EmailTick';

const toInput = ({ text, notify }: { text: string; notify: string }) => ({ text, notify: Boolean(notify) });

const correctUpdate =
  (id: string) =>
  ({ id: updateId }: Version, { text, notify }: AllClear, api: Api) =>
    api('PUT /api/admin/alerts/:id/updates/:updateId', {
      params: { id, updateId },
      body: { text: text ?? undefined, notify },
    });

export function UpdateForm({ alert: { id, title, neighbourhoods, visibility, isDrill } }: { alert: Alert }) {
  const form = useDialogForm({
    name: `alert-update-${id}`,
    stored: { text: '', notify: '' },
    schema: newAlertUpdate,
    toInput,
    run: (body, api) => api('POST /api/admin/alerts/:id/updates', { params: { id }, body }),
    update: correctUpdate(id),
    success: 'The update is on every page',
    failure: 'Failed to post the update. Trying again will not send it twice',
  });
  const draft = {
    title,
    content: form.values.text,
    neighbourhoods,
    visibility,
    isDrill,
    step: 'update',
  } as const;

  return (
    <FormDialog title="Add an Update" description={title} form={form} submitLabel="Post Update">
      <TextArea {...form.field('text')} label="What is new" hint="The time is added for you." rows={4} />
      <EmailTick tick={form.field('notify')} draft={draft} />
      {form.values.notify && <PhonePreview draft={draft} />}
    </FormDialog>
  );
}

export function AllClearForm({
  alert: { id, title, neighbourhoods, visibility, isDrill, notify, updates },
}: {
  alert: Alert;
}) {
  // Whoever was warned by email is waiting to hear that it is over.
  const wasMailed = notify || updates.some((update) => update.notify);
  const form = useDialogForm({
    name: `all-clear-${id}`,
    stored: {
      text: 'This alert is over. Thank you for looking out for each other.',
      notify: wasMailed ? 'yes' : '',
    },
    schema: allClear,
    toInput,
    run: (body, api) => api('POST /api/admin/alerts/:id/all-clear', { params: { id }, body }),
    update: correctUpdate(id),
    success: 'The all-clear is on every page',
    failure: 'Failed to post the all-clear. Trying again will not send it twice',
  });
  const draft = {
    title,
    content: form.values.text,
    neighbourhoods,
    visibility,
    isDrill,
    step: 'all-clear',
  } as const;

  return (
    <FormDialog title="Give the All-Clear" description={title} form={form} submitLabel="Post All-Clear">
      <TextArea
        {...form.field('text')}
        label="Message"
        hint="It ends the alert, and stops any of its messages that have not gone yet."
        rows={4}
        isOptional
      />
      <EmailTick tick={form.field('notify')} draft={draft} />
      {form.values.notify && <PhonePreview draft={draft} />}
    </FormDialog>
  );
}
