import {
  ArrowLink,
  Dialog,
  EmptyState,
  QueryState,
  useApiQuery,
  useDialog,
  OwnerInvitation,
} from '@cairn/ui';
import { MeetingDetails } from './MeetingDetails';
import { meetingQuery } from './meetings.queries';

export function MeetingDialog() {
  const { id, close } = useDialog();
  const query = useApiQuery(meetingQuery(id));
  return (
    <Dialog title={query.data?.title ?? 'Meeting Notes'} onClose={close}>
      <QueryState query={query} failure="Failed to fetch meeting notes">
        {(note) =>
          note ? (
            <MeetingDetails
              note={note}
              heading="h3"
              action={<ArrowLink to={`/meeting-notes/${id}`}>Open to Print or Share</ArrowLink>}
            />
          ) : (
            <EmptyState title="Meeting Notes Not Found" action={<OwnerInvitation />}>
              They may have been taken down.
            </EmptyState>
          )
        }
      </QueryState>
    </Dialog>
  );
}
