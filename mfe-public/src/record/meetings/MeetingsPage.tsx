import { ArrowLink, EmptyState, PagedList, PageHeading, useDialog, usePaging } from '@cairn/ui';
import { useQuery } from '@tanstack/react-query';
import { WithdrawnMinutes } from '../minutes/WithdrawnMinutes';
import { MeetingCard } from './MeetingCard';
import { MeetingDialog } from './MeetingDialog';
import { MeetingFilters, useMeetingFilter } from './MeetingFilters';
import { meetingsQuery } from './meetings.queries';

export function MeetingsPage() {
  const filter = useMeetingFilter();
  const paging = usePaging(12);
  const query = useQuery(meetingsQuery({ ...filter, ...paging }));
  const dialog = useDialog();
  const nothing =
    (filter.search ?? filter.year) ? (
      <EmptyState title="No meeting notes match your search">Try fewer words, or another year.</EmptyState>
    ) : (
      <EmptyState title="No meeting notes yet">Minutes appear here after each meeting.</EmptyState>
    );

  return (
    <div className="page stack">
      <PageHeading
        title="Meeting Notes"
        subtitle="What was discussed and decided, meeting by meeting."
        action={<ArrowLink to="/decisions">Decisions and Votes</ArrowLink>}
      />
      <MeetingFilters total={query.data?.total} />
      <PagedList query={query} paging={paging} failure="Failed to fetch meeting notes">
        {(notes) =>
          notes.length === 0 ? (
            nothing
          ) : (
            <ul className="grid">
              {notes.map((note) => (
                <MeetingCard key={note.id} note={note} />
              ))}
            </ul>
          )
        }
      </PagedList>
      <WithdrawnMinutes />
      {dialog.name === 'view' && dialog.id && <MeetingDialog />}
    </div>
  );
}
