import { noticeNotes, type MeetingNotice } from '@cairn/contracts';
import { TextField } from '@cairn/ui';
import { FormDialog, useDialogForm } from '@cairn/ui/editing';

export function NotesForm({
  notice: { id, updatedAt, pinned, lettersPosted, reach },
}: {
  notice: MeetingNotice;
}) {
  const form = useDialogForm({
    name: `meeting-notice:${id}`,
    stored: { pinnedOn: pinned?.on ?? '', lettersPostedOn: lettersPosted?.on ?? '' },
    schema: noticeNotes,
    run: (body, api) =>
      api('PUT /api/admin/meeting-notices/:id', { params: { id }, body: { ...body, updatedAt } }),
    success: 'Noted in the record',
    failure: 'Failed to note it',
  });

  return (
    <FormDialog
      form={form}
      title="Note What Was Done"
      description="The record shows each day with your name, and when you noted it."
      submitLabel="Note in the Record"
    >
      <TextField {...form.field('pinnedOn')} label="Sheet pinned up on" type="date" isOptional />
      <TextField
        {...form.field('lettersPostedOn')}
        label={reach.lots ? 'Labeled letters mailed on' : 'Letters mailed on'}
        hint={reach.lots && 'For residents who own no lot. Letters to lots are noted under Letters.'}
        type="date"
        isOptional
      />
    </FormDialog>
  );
}
