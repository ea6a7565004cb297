import { badInput, toLocalDate, newMeetingNote, type MeetingNote } from '@cairn/contracts';
import { TextField } from '@cairn/ui';
import { FormDialog, useDialogForm } from '@cairn/ui/editing';
import { useState } from 'react';

export function ApproveForm({ note: { id, updatedAt } }: { note: MeetingNote }) {
  const [today] = useState(() => toLocalDate(Date.now()));
  const form = useDialogForm({
    name: `approve:${id}`,
    stored: { approvedOn: today },
    schema: newMeetingNote.pick({ approvedOn: true }),
    run({ approvedOn }, api) {
      if (approvedOn && approvedOn > today)
        throw badInput({ approvedOn: 'The approval date is in the future' });
      const body = { state: 'approved', approvedOn, updatedAt } as const;
      return api('PUT /api/admin/meeting-notes/:id', { params: { id }, body });
    },
    success: 'The minutes are marked as approved',
    failure: 'Failed to approve the minutes',
  });

  return (
    <FormDialog form={form} title="Record the Approval" submitLabel="Approve for Good">
      <p className="notice">
        This cannot be undone. The text, the motions and the minutes file can then no longer be edited or
        deleted. A correction is added as an amendment.
      </p>
      <TextField
        {...form.field('approvedOn')}
        type="date"
        label="Approved on"
        hint="The day the board voted. For old minutes, clear it if nobody knows."
      />
    </FormDialog>
  );
}
