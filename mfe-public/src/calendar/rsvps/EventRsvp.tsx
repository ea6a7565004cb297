import { formatPlacesLeft, rsvpStates, type Places } from '@cairn/contracts';
import { Badge, ButtonLink, QueryState, useApiQuery, useCan, useFormAction } from '@cairn/ui';
import { useEffect, useRef } from 'react';
import { useLocation } from 'react-router-dom';
import { RsvpForm } from './RsvpForm';
import { useRereadAfterSending } from './rsvps.actions';
import { placesQuery } from './rsvps.queries';

function PlacesLeft({ placesLeft }: Places) {
  if (placesLeft === null) return null;
  return <Badge icon="people">{placesLeft > 0 ? formatPlacesLeft(placesLeft) : 'Full'}</Badge>;
}

/** For the event's dialog. The form itself is on its page. */
export function RsvpLink({ id, title }: { id: string; title: string }) {
  const places = useApiQuery(placesQuery(id)).data;
  if (places && places.state !== 'open' && places.state !== 'full') return null;
  return (
    <p className="row">
      {places?.state !== 'full' && (
        <ButtonLink to={`/calendar/${id}#rsvp`} icon="check" about={title}>
          RSVP
        </ButtonLink>
      )}
      {places && <PlacesLeft {...places} />}
    </p>
  );
}

function Thanks() {
  return (
    <>
      <p className="notice" role="status">
        <b>Thank you. You are on the list.</b>
      </p>
      <p>Look in your email for the calendar file, and a link to change or withdraw your answer.</p>
      <p className="muted">
        If this address had already answered, the first answer stands. Use the link to change it.
      </p>
    </>
  );
}

function Closed({ state }: Places) {
  return (
    <p>
      {rsvpStates[state]}{' '}
      {state === 'full'
        ? 'If you have already answered, your spot is kept. Spots open up when someone withdraws, so look again later.'
        : 'It takes no more answers.'}
    </p>
  );
}

export function EventRsvp({ id }: { id: string }) {
  const query = useApiQuery(placesQuery(id));
  const { problem, isDone: hasAnswered } = useFormAction();
  const { hash } = useLocation();
  const seesGuests = useCan('residents');
  const card = useRef<HTMLElement>(null);
  useRereadAfterSending();
  // The router looks for the fragment before the event has loaded. Also, the confirmation replaces the focused form.
  useEffect(() => {
    if (hash === '#rsvp' && !card.current?.contains(document.activeElement)) card.current?.focus();
  }, [hash, hasAnswered]);

  return (
    <section id="rsvp" className="card" tabIndex={-1} ref={card}>
      <div className="heading">
        <h2>RSVP</h2>
        {query.data && <PlacesLeft {...query.data} />}
      </div>
      {hasAnswered ? (
        <Thanks />
      ) : (
        <QueryState query={query} failure="Failed to fetch the spots left">
          {(places) =>
            places.state === 'open' || problem ? <RsvpForm eventId={id} /> : <Closed {...places} />
          }
        </QueryState>
      )}
      {seesGuests && (
        <ButtonLink to={`/admin/rsvps/${id}`} look="outline" icon="people">
          See Who Is Coming
        </ButtonLink>
      )}
    </section>
  );
}
