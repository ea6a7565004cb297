import { formatRecurrence } from '@cairn/contracts';
import { ArrowLink, EmptyState, PagedList, PageHeading, usePaging } from '@cairn/ui';
import { useQuery } from '@tanstack/react-query';
import { useParams } from 'react-router-dom';
import { Tabs, useTab } from '../../core/frame/Tabs';
import { EventDialogs } from './EventDialogs';
import { occurrencesQuery } from './events.queries';
import { OccurrenceRow } from './OccurrenceRow';

const TABS = { unfinished: 'Upcoming', all: 'All Dates' };

/** The dates of one series, each to be changed on its own. */
export function SeriesPage() {
  const { seriesId } = useParams();
  const tab = useTab(TABS);
  const paging = usePaging(20);
  const query = useQuery(
    occurrencesQuery({ seriesId, wholeSeries: true, when: tab === 'all' ? undefined : tab, ...paging }),
  );
  const first = query.data?.items[0];
  const hasOneSchedule = query.data?.items.every((event) => event.seriesId === first?.seriesId);
  const nothing =
    tab === 'all' ? (
      <EmptyState title="No dates left">This series is no longer on the calendar.</EmptyState>
    ) : (
      <EmptyState title="No upcoming dates">Any that are over are under All Dates.</EmptyState>
    );

  return (
    <>
      <ArrowLink to="/admin/events" isBack>
        Back to Events
      </ArrowLink>
      <PageHeading
        title={first?.title ?? 'Event Dates'}
        subtitle={
          first?.isRecurring
            ? `${hasOneSchedule ? formatRecurrence(first) : 'Its day or time changes along the way'}. A cancelled date stays on the calendar, struck through.`
            : undefined
        }
      />
      <Tabs label="Dates" tabs={TABS} />
      <PagedList query={query} paging={paging} failure="Failed to fetch events">
        {(events) =>
          events.length === 0 ? (
            nothing
          ) : (
            <ul className="occurrences">
              {events.map((event) => (
                <OccurrenceRow key={event.id} event={event} seriesTitle={first?.title} />
              ))}
            </ul>
          )
        }
      </PagedList>
      <EventDialogs listed={query.data?.items} />
    </>
  );
}
