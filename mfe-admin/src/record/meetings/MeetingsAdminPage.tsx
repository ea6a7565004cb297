import { formatDate } from '@cairn/contracts';
import { ButtonLink, EmptyState, PagedList, PageHeading, useDialog, usePaging } from '@cairn/ui';
import { useQuery } from '@tanstack/react-query';
import { DocumentsDialog } from '../../core/documents/DocumentsDialog';
import { CreateButton } from '../../core/frame/CreateButton';
import { EditDialog } from '../../core/frame/EditDialog';
import { EditMeeting } from './EditMeeting';
import { MeetingCard } from './MeetingCard';
import { MeetingForm } from './MeetingForm';
import { meetingQuery, meetingsQuery } from './meetings.queries';

export function MeetingsAdminPage() {
  const paging = usePaging(20);
  const query = useQuery(meetingsQuery(paging));
  const dialog = useDialog();
  const chosen = { query: meetingQuery(dialog.id), failure: 'Failed to fetch meeting notes' };

  return (
    <>
      <PageHeading
        title="Meeting Notes Management"
        subtitle="Keep the record of what was discussed and decided."
        action={
          <div className="row">
            <CreateButton>New Meeting Notes</CreateButton>
            <ButtonLink to="/admin/meeting-notes/import" look="outline" icon="upload">
              Import Old Minutes
            </ButtonLink>
          </div>
        }
      />
      <PagedList query={query} paging={paging} failure="Failed to fetch meeting notes">
        {(notes) =>
          notes.length === 0 ? (
            <EmptyState
              title="No meeting notes yet"
              action={<CreateButton>Create First Meeting Notes</CreateButton>}
            >
              Type or paste the minutes, or attach the file that you already have. Notes of a closed session
              can be kept for the board only.
            </EmptyState>
          ) : (
            <ul className="records">
              {notes.map((note) => (
                <MeetingCard key={note.id} note={note} />
              ))}
            </ul>
          )
        }
      </PagedList>
      {dialog.name === 'new' && <MeetingForm />}
      {dialog.name === 'edit' && <EditMeeting id={dialog.id} />}
      {dialog.name === 'documents' && (
        <EditDialog title="Meeting Documents" {...chosen}>
          {({ id, title, meetingDate, visibility, state }) => (
            <DocumentsDialog
              kind="meeting-notes"
              id={id}
              subject={`${title}, ${formatDate(meetingDate)}`}
              notice={
                visibility === 'board'
                  ? 'These notes are for the board only, so residents see none of their documents.'
                  : state === 'approved' &&
                    'These minutes are approved, so only a redaction can change their minutes file.'
              }
            />
          )}
        </EditDialog>
      )}
    </>
  );
}
