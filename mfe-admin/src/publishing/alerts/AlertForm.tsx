import { newAnnouncement } from '@cairn/contracts';
import { TextArea, TextField } from '@cairn/ui';
import { FormDialog, useDialogForm } from '@cairn/ui/editing';
import { updateAnnouncement } from '../announcements/announcements.queries';
import { namesInField } from '../../core/frame/TicksField';
import { NeighbourhoodsField } from '../../people/mailings/NeighbourhoodsField';
import { EmailTick } from './EmailTick';
import type { Template } from './templates';

export function AlertForm({ template: { id, title, content } }: { template: Template }) {
  const form = useDialogForm({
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
  });
  const { field, values } = form;

  return (
    <FormDialog title="Post an Alert" form={form} submitLabel="Post Alert">
      <EmailTick tick={field('notify')} neighbourhoods={namesInField(values.neighbourhoods)} />
      <TextField {...field('title')} label="Headline" />
      <TextArea {...field('content')} label="What residents should know" rows={8} />
      <NeighbourhoodsField {...field('neighbourhoods')} />
    </FormDialog>
  );
}
