import { ButtonLink, Dialog, useDialog } from '@cairn/ui';
import { EditDialog } from '../../core/frame/EditDialog';
import { MeetingForm } from './MeetingForm';
import { meetingQuery } from './meetings.queries';

export function EditMeeting({ id }: { id: string }) {
  const { close } = useDialog();
  return (
    <EditDialog title="Edit Meeting Notes" query={meetingQuery(id)} failure="Failed to fetch meeting notes">
      {(note) =>
        note.state === 'approved' ? (
          <Dialog
            title="These Minutes Are Approved"
            description="They can no longer be edited. To correct them, add an amendment."
            onClose={close}
          >
            <ButtonLink to={`/admin/meeting-notes/${id}?dialog=amend`}>Add Amendment</ButtonLink>
          </Dialog>
        ) : (
          <MeetingForm note={note} />
        )
      }
    </EditDialog>
  );
}
