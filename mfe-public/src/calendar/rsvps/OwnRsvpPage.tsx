import { formatEventDays, formatEventHours, formatPeople, rsvpStates, type OwnRsvp } from '@cairn/contracts';
import {
  Button,
  ButtonLink,
  DeadEnd,
  ErrorSummary,
  Facts,
  PageHeading,
  QueryState,
  useApiQuery,
  useFormAction,
  type PageLoader,
} from '@cairn/ui';
import { Form, Link, useSearchParams } from 'react-router-dom';
import { PartySizeField } from './PartySizeField';
import { useRereadAfterSending } from './rsvps.actions';
import { ownRsvpQuery } from './rsvps.queries';

const toCalendar = <ButtonLink to="/calendar">Go to the Calendar</ButtonLink>;

function Answer({ name, partySize, date }: OwnRsvp) {
  const { problem, isSending } = useFormAction();
  const isChanged = useSearchParams()[0].has('changed') && !problem && !isSending;
  const isOn = ['open', 'full', 'unasked'].includes(date.state);
  return (
    <div className="page page-narrow stack">
      <PageHeading title="Your RSVP" />
      <ErrorSummary problem={problem} />
      <div role="status">{isChanged && <p className="notice">Your answer has been changed.</p>}</div>
      {!isOn && <p className="notice">{rsvpStates[date.state]}</p>}
      <Facts
        of={{
          Event:
            date.state === 'deleted' ? date.title : <Link to={`/calendar/${date.id}`}>{date.title}</Link>,
          Date: formatEventDays(date),
          Time: formatEventHours(date),
          Location: date.location,
          Coming: `${name}, ${formatPeople(partySize)}`,
        }}
      />
      <Form method="post" className="card">
        <h2>{isOn ? 'Cannot come after all?' : 'Erase your answer'}</h2>
        <p>Withdrawing takes your whole party off the list. You get no more mail about this date.</p>
        <p>
          <Button type="submit" icon="close" disabled={isSending}>
            Withdraw My RSVP
          </Button>
        </p>
      </Form>
      {isOn && (
        <Form method="post" className="card">
          <h2>More of you, or fewer?</h2>
          <PartySizeField size={partySize} />
          <p>
            <Button type="submit" look="outline" disabled={isSending}>
              Change Party Size
            </Button>
          </p>
        </Form>
      )}
    </div>
  );
}

const expiredLink = (
  <DeadEnd
    title="This link no longer works"
    text="The answer has been withdrawn or removed, or the event is long over. To come after all, answer again on the event’s page."
  >
    {toCalendar}
  </DeadEnd>
);

function Linked({ token }: { token: string }) {
  return (
    <QueryState query={useApiQuery(ownRsvpQuery(token))} failure="Failed to check the link">
      {(own) => (own ? <Answer {...own} /> : expiredLink)}
    </QueryState>
  );
}

/** Mail filters open links before people do, so opening this one changes nothing. */
export function OwnRsvpPage() {
  const [search] = useSearchParams();
  useRereadAfterSending();
  if (!useFormAction().isDone) return <Linked token={search.get('token') ?? ''} />;
  return (
    <DeadEnd title="Your RSVP is withdrawn" text="Thank you for letting us know." status={200}>
      {toCalendar}
    </DeadEnd>
  );
}

export const loadOwnRsvpPage: PageLoader = ({ read, search }) =>
  read(ownRsvpQuery(search.get('token') ?? ''));
