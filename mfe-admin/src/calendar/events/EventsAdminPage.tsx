import { formatTimeZone } from '@cairn/contracts';
import {
  Button,
  EmptyState,
  PagedList,
  PageHeading,
  QueryState,
  useDialog,
  usePaging,
  useCan,
} from '@cairn/ui';
import { useQuery } from '@tanstack/react-query';
import { CreateButton } from '../../core/frame/CreateButton';
import { Tabs, useTab } from '../../core/frame/Tabs';
import { EventCard } from './EventCard';
import { EventDialogs } from './EventDialogs';
import './events.css';
import { seriesListQuery } from './events.queries';

const TABS = { unfinished: 'Upcoming', past: 'Past' };

function NothingUpcoming() {
  const past = useQuery(seriesListQuery({ when: 'past', limit: 0 }));
  return (
    <QueryState query={past} failure="Failed to fetch events">
      {({ total }) =>
        total === 0 ? (
          <EmptyState title="No events yet" action={<CreateButton>Create First Event</CreateButton>}>
            Start with the board’s regular meeting: enter it once, and it repeats. If you already keep a
            calendar elsewhere, import it.
          </EmptyState>
        ) : (
          <EmptyState title="No upcoming events" action={<CreateButton>Create Next Event</CreateButton>}>
            Everything on the calendar is over. You will find it under Past.
          </EmptyState>
        )
      }
    </QueryState>
  );
}

export function EventsAdminPage() {
  const when = useTab(TABS);
  const paging = usePaging(20);
  const query = useQuery(seriesListQuery({ when, ...paging }));
  const dialog = useDialog();
  const canImport = useCan('records');
  const nothing =
    when === 'past' ? (
      <EmptyState title="No past events">An event moves here once its last date is over.</EmptyState>
    ) : (
      <NothingUpcoming />
    );

  return (
    <>
      <PageHeading
        title="Event Management"
        subtitle={`Keep the community calendar. All times are ${formatTimeZone()}.`}
        action={
          <div className="row">
            <CreateButton>New Event</CreateButton>
            {canImport && (
              <Button look="outline" icon="upload" onClick={() => dialog.open('import')}>
                Import
              </Button>
            )}
          </div>
        }
      />
      <Tabs label="Events" tabs={TABS} />
      <PagedList query={query} paging={paging} failure="Failed to fetch events">
        {(events) =>
          events.length === 0 ? (
            nothing
          ) : (
            <ul className="records">
              {events.map((event) => (
                <EventCard key={event.seriesId} event={event} isPast={when === 'past'} />
              ))}
            </ul>
          )
        }
      </PagedList>
      <EventDialogs listed={query.data?.items} />
    </>
  );
}
