import {
  ArrowLink,
  EmptyState,
  PagedList,
  PageHeading,
  parsePaging,
  useApiQuery,
  useDialog,
  usePaging,
  type PageLoader,
} from '@cairn/ui';
import { useSearchParams } from 'react-router-dom';
import { WithdrawnMinutes, withdrawnQuery } from '../minutes/WithdrawnMinutes';
import { MeetingCard } from './MeetingCard';
import { MeetingDialog } from './MeetingDialog';
import { MeetingFilters, parseMeetingFilter } from './MeetingFilters';
import { meetingsQuery, meetingYearsQuery } from './meetings.queries';

const PAGE_SIZE = 12;

export function MeetingsPage() {
  const filter = parseMeetingFilter(useSearchParams()[0]);
  const paging = usePaging(PAGE_SIZE);
  const query = useApiQuery(meetingsQuery({ ...filter, ...paging }));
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

export const loadMeetingsPage: PageLoader = ({ read, search }) =>
  Promise.all([
    read(meetingsQuery({ ...parseMeetingFilter(search), ...parsePaging(search, PAGE_SIZE) })),
    read(meetingYearsQuery),
    read(withdrawnQuery),
  ]);
