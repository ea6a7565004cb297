import { formatMoment, newAnnouncement, type Alert } from '@cairn/contracts';
import { Button, TextArea, TextField, useDialog } from '@cairn/ui';
import { FormDialog, useDialogForm } from '@cairn/ui/editing';
import { useQuery } from '@tanstack/react-query';
import { alertsQuery, updateAnnouncement } from '../announcements/announcements.queries';
import { namesInField } from '../../core/frame/TicksField';
import { NeighbourhoodsField } from '../../people/mailings/NeighbourhoodsField';
import { PhonePreview } from '../../people/mailings/PhonePreview';
import { EmailTick } from './EmailTick';
import type { Template } from './templates';

/** Two people may hear of the same thing. A drill is a bad idea during any real alert. */
function StandingAlready({ title, isDrill }: { title: string; isDrill?: boolean }) {
  const { open } = useDialog();
  const standing = useQuery({ ...alertsQuery, refetchInterval: 3000 }).data?.items.find(
    (alert) =>
      !alert.isOver && (isDrill ? !alert.isDrill : alert.title.toLowerCase() === title.trim().toLowerCase()),
  );
  if (!standing) return null;
  const fact = `“${standing.title}” has stood since ${formatMoment(standing.publishedAt ?? standing.createdAt)}.`;
  return (
    <div className="notice stack" role="status">
      <p>{`${fact} ${isDrill ? 'A drill now may confuse residents.' : 'If this is the same, do not post it again.'}`}</p>
      {!isDrill && (
        <Button look="outline" onClick={() => open('update', standing.id)}>
          Add an Update to It
        </Button>
      )}
    </div>
  );
}

export function AlertForm({ template: { id, title, content, isDrill } }: { template: Template }) {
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
      isDrill,
    }),
    run: (body, api) => api('POST /api/admin/announcements', { body }),
    update: updateAnnouncement,
    success: 'The alert is on every page',
    failure: 'Failed to post the alert. Trying again will not send it twice',
  });
  const { field, values } = form;
  const { title: headline, content: words } = values;
  const draft = {
    title: headline,
    content: words,
    neighbourhoods: namesInField(values.neighbourhoods),
    isDrill,
  };

  return (
    <FormDialog
      title={isDrill ? 'Run a Drill' : 'Post an Alert'}
      description={
        isDrill ? 'It really goes out, as an alert would, and is marked as a test everywhere.' : undefined
      }
      form={form}
      submitLabel={isDrill ? 'Start Drill' : 'Post Alert'}
    >
      {!form.isSaving && !form.mayBeSaved && <StandingAlready title={headline} isDrill={isDrill} />}
      <EmailTick tick={field('notify')} draft={draft} />
      <TextField {...field('title')} label="Headline" />
      <TextArea {...field('content')} label="What residents should know" rows={8} />
      <NeighbourhoodsField {...field('neighbourhoods')} />
      {values.notify && <PhonePreview draft={draft} />}
    </FormDialog>
  );
}

/** For an account that cannot open the announcement's whole form. */
export function CorrectAlertForm({ alert: { id, title, content, updatedAt } }: { alert: Alert }) {
  const form = useDialogForm({
    name: `correct-alert-${id}`,
    stored: { title, content },
    schema: newAnnouncement,
    run: (body, api) => updateAnnouncement({ id, updatedAt }, body, api),
    success: 'The alert is corrected',
    failure: 'Failed to correct the alert',
  });

  return (
    <FormDialog
      title="Correct the Alert"
      description="It is not sent again. For news, add an update."
      form={form}
      submitLabel="Save Correction"
    >
      <TextField {...form.field('title')} label="Headline" />
      <TextArea {...form.field('content')} label="What residents should know" rows={8} />
    </FormDialog>
  );
}
