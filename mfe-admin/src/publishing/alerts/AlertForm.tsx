import { newAnnouncement } from '@cairn/contracts';
import { TextArea, TextField, useDialog } from '@cairn/ui';
import { FormDialog, useForm } from '@cairn/ui/editing';
import { updateAnnouncement } from '../announcements/announcements.queries';
import { namesInField } from '../../core/frame/TicksField';
import { NeighbourhoodsField } from '../../people/mailings/NeighbourhoodsField';
import { EmailTick } from './EmailTick';
import type { Template } from './templates';

export function AlertForm({ template: { id, title, content } }: { template: Template }) {
  const { close } = useDialog();
  const form = useForm({
    name: `alert-${id}`,
    stored: { title, content, neighbourhoods: '', notify: 'yes' },
    schema: newAnnouncement,
    toInput: (values) => ({
      ...values,
      neighbourhoods: namesInField(values.neighbourhoods),
      notify: Boolean(values.notify),
      category: 'emergency',
      priority: 'urgent',
      isPublished: true,
    }),
    run: (body, api) => api('POST /api/admin/announcements', { body }),
    update: updateAnnouncement,
    success: 'The alert is on every page',
    failure: 'Failed to post the alert. Trying again will not send it twice',
    onDone: close,
  });
  const { field, values } = form;

  return (
    <FormDialog title="Post an Alert" form={form} submitLabel="Post Alert" onClose={close}>
      <EmailTick tick={field('notify')} neighbourhoods={namesInField(values.neighbourhoods)} />
      <TextField {...field('title')} label="Headline" />
      <TextArea {...field('content')} label="What residents should know" rows={8} />
      <NeighbourhoodsField {...field('neighbourhoods')} />
    </FormDialog>
  );
}
