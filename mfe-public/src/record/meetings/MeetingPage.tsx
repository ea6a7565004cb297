import { formatDate } from '@cairn/contracts';
import {
  ArrowLink,
  Button,
  ButtonLink,
  DateBlock,
  DeadEnd,
  documentsQuery,
  PageMeta,
  QueryState,
  useApiQuery,
  useHydrated,
  type PageLoader,
} from '@cairn/ui';
import { useParams } from 'react-router-dom';
import { useCanEdit } from '../../core/viewer/useCanEdit';
import { MeetingDetails } from './MeetingDetails';
import { meetingQuery, type Minutes } from './meetings.queries';

function Article({ note }: { note: Minutes }) {
  const { id, title, meetingDate, summary } = note;
  const isApproved = note.state === 'approved';
  const canEdit = useCanEdit('records');
  const printButton = useHydrated() && (
    <Button look="outline" icon="print" onClick={() => print()}>
      Print
    </Button>
  );
  return (
    <article className="page page-narrow stack minutes">
      {/* Titles repeat from month to month, and this one also names the file when the page is saved. */}
      <PageMeta title={`${title}, ${formatDate(meetingDate)}`} description={summary} />
      <div className="heading on-screen">
        <ArrowLink to="/meeting-notes" isBack>
          All Meeting Notes
        </ArrowLink>
        {canEdit && (
          <ButtonLink
            to={`/admin/meeting-notes${isApproved ? `/${id}` : `?dialog=edit&id=${id}`}`}
            look="outline"
            icon="edit"
          >
            {isApproved ? 'Amend' : 'Edit'}
          </ButtonLink>
        )}
      </div>
      <div className="event-heading">
        <DateBlock of={meetingDate} />
        <h1>{title}</h1>
      </div>
      <MeetingDetails note={note} heading="h2" action={printButton} />
    </article>
  );
}

function NotFound() {
  return (
    <DeadEnd
      title="Meeting Notes Not Found"
      text="They may have been taken down, or the address may be mistyped."
    >
      <ButtonLink to="/meeting-notes">All Meeting Notes</ButtonLink>
    </DeadEnd>
  );
}

export function MeetingPage() {
  const { id = '' } = useParams();
  return (
    <QueryState query={useApiQuery(meetingQuery(id))} failure="Failed to fetch meeting notes">
      {(note) => (note ? <Article note={note} /> : <NotFound />)}
    </QueryState>
  );
}

export const loadMeetingPage: PageLoader = async ({ read, params }) => {
  const note = await read(meetingQuery(params.id ?? ''));
  if (note?.documentCount) await read(documentsQuery({ kind: 'meeting-notes', id: note.id }));
};
