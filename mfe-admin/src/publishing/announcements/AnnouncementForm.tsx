import {
  announcementCategories,
  announcementPriorities,
  newAnnouncement,
  formatTimeZoneName,
  type Announcement,
} from '@cairn/contracts';
import { RadioField, SelectField, TextArea, TextField } from '@cairn/ui';
import { FormattedField, FormDialog, useDialogForm, VisibilityField } from '@cairn/ui/editing';
import { namesInField, namesToField } from '../../core/frame/TicksField';
import { NeighbourhoodsField } from '../../people/mailings/NeighbourhoodsField';
import { updateAnnouncement } from './announcements.queries';
import { NotifyFields } from './NotifyFields';
import {
  checkTiming,
  hasGoneOut,
  describeOutcome,
  toPublication,
  publishChoices,
  toTimingValues,
  withTypedTimes,
} from './publishing';

const toFormValues = (announcement?: Announcement) => ({
  title: announcement?.title ?? '',
  content: announcement?.content ?? '',
  format: announcement?.format ?? 'plain',
  excerpt: announcement?.excerpt ?? '',
  category: announcement?.category ?? 'general',
  priority: announcement?.priority ?? 'normal',
  visibility: announcement?.visibility ?? 'public',
  neighbourhoods: namesToField(announcement?.neighbourhoods),
  notify: announcement?.notify ? 'yes' : '',
  ...toTimingValues(announcement),
});

function submitLabel({ publish, notify }: Record<'publish' | 'notify', string>, announcement?: Announcement) {
  if (publish === 'draft') return 'Save Draft';
  if (publish === 'schedule') return 'Schedule Announcement';
  if (hasGoneOut(announcement)) return notify && !announcement?.notify ? 'Save and Email' : 'Save Changes';
  return notify ? 'Publish and Email' : 'Publish Announcement';
}

export function AnnouncementForm({ announcement }: { announcement?: Announcement }) {
  const form = useDialogForm({
    name: `announcement:${announcement?.id ?? 'new'}`,
    stored: toFormValues(announcement),
    schema: newAnnouncement,
    toInput(values) {
      checkTiming(values, announcement);
      const mail = { neighbourhoods: namesInField(values.neighbourhoods), notify: Boolean(values.notify) };
      return { ...values, ...mail, ...toPublication(values, announcement) };
    },
    record: announcement,
    run: (body, api) => api('POST /api/admin/announcements', { body: withTypedTimes(body) }),
    update: (record, body, api) => updateAnnouncement(record, withTypedTimes(body, announcement), api),
    success: announcement ? 'Announcement updated successfully' : 'Announcement created successfully',
  });
  const { field, values } = form;
  const { title, content, format, category, priority, visibility } = values;

  return (
    <FormDialog
      form={form}
      title={announcement ? 'Edit Announcement' : 'Create Announcement'}
      submitLabel={submitLabel(values, announcement)}
    >
      <TextField {...field('title')} label="Title" />
      <FormattedField
        {...field('content')}
        format={field('format')}
        html={announcement?.html}
        label="Content"
      />
      <VisibilityField
        {...field('visibility')}
        needsLots
        note={
          visibility !== 'public' &&
          (priority === 'urgent' || category === 'emergency') &&
          'Only an alert that everyone can see is in the banner and on the status page.'
        }
      />
      <RadioField
        {...field('publish')}
        label="When to publish"
        options={hasGoneOut(announcement) ? { ...publishChoices, now: 'Keep published' } : publishChoices}
      />
      {values.publish === 'schedule' && (
        <TextField
          {...field('publishedAt')}
          label="Publish date"
          hint={formatTimeZoneName()}
          type="datetime-local"
        />
      )}
      <TextField
        {...field('expiresAt')}
        label="Expiration date"
        hint={formatTimeZoneName()}
        type="datetime-local"
        isOptional
      />
      <p className="notice" role="status">
        {describeOutcome(values, announcement)}
      </p>
      <div className="field-pair">
        <SelectField {...field('category')} label="Category" options={announcementCategories} />
        <SelectField {...field('priority')} label="Priority" options={announcementPriorities} />
      </div>
      <TextArea
        rows={2}
        {...field('excerpt')}
        label="Excerpt"
        hint="A sentence for lists. Without one, the content’s first lines are shown."
        isOptional
      />
      <NeighbourhoodsField {...field('neighbourhoods')} />
      <NotifyFields
        id={announcement?.id}
        field={field('notify')}
        draft={{
          title,
          content,
          format,
          category,
          priority,
          visibility,
          neighbourhoods: namesInField(values.neighbourhoods),
        }}
      />
    </FormDialog>
  );
}
