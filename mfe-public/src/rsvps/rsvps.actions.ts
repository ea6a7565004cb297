import { nullWhen } from '@cairn/contracts';
import { formAction } from '@cairn/ui';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import { redirect, useLocation } from 'react-router-dom';

type Action = ReturnType<typeof formAction>;

/** The thanks have an address of their own, so a reload sends nothing. */
export const answerAction: Action = (call) =>
  formAction(async (api, { name = '', email = '', partySize, website }) => {
    const eventId = call.params.id ?? '';
    await api('POST /api/rsvps', {
      body: { eventId, name, email, partySize: Number(partySize ?? 1), website },
    });
    return redirect(`/calendar/${eventId}?answered#rsvp`);
  })(call);

/** A POST to the link in the mail withdraws, unless it gives a new party size. */
export const ownRsvpAction: Action = (call) =>
  formAction(async (api, { partySize }) => {
    const token = new URL(call.request.url).searchParams.get('token') ?? '';
    if (partySize !== undefined) {
      await api('POST /api/rsvps/change', { body: { token, partySize: Number(partySize) } });
      return redirect(`/rsvp?token=${token}&changed`);
    }
    // The second half of a double tap finds it gone.
    await api('POST /api/rsvps/withdraw', { body: { token } }).catch(nullWhen(404));
    return redirect('/rsvp?withdrawn');
  })(call);

/** Sending a form, taken or refused, leaves what the page has read out of date. */
export function useRereadAfterSending() {
  const queries = useQueryClient();
  const { key } = useLocation();
  const firstKey = useRef(key);
  useEffect(() => {
    if (key !== firstKey.current) void queries.invalidateQueries({ queryKey: ['rsvps'] });
  }, [key, queries]);
}
