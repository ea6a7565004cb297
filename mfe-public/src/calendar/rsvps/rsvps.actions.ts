import { nullOnStatus } from '@cairn/contracts';
import { formAction } from '@cairn/ui';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import { redirect, useLocation } from 'react-router-dom';

type Action = ReturnType<typeof formAction>;

/** The confirmation has no URL of its own, which could be forwarded to a neighbor. A reload counts as the same RSVP. */
export const answerAction: Action = (call) =>
  formAction(async (api, { name = '', email = '', partySize, website }) => {
    const eventId = call.params.id ?? '';
    await api('POST /api/rsvps', {
      body: { eventId, name, email, partySize: Number(partySize ?? 1), website },
    });
    return null;
  })(call);

/** A POST to the link in the mail withdraws, unless it gives a new party size. */
export const ownRsvpAction = formAction(async (api, { partySize }, search) => {
  const token = search.get('token') ?? '';
  if (partySize !== undefined) {
    await api('POST /api/rsvps/change', { body: { token, partySize: Number(partySize) } });
    return redirect(`/rsvp?token=${token}&changed`);
  }
  // The second request of a double tap gets a 404.
  await api('POST /api/rsvps/withdraw', { body: { token } }).catch(nullOnStatus(404));
  return null;
});

/** Any submit, accepted or refused, makes the page's data stale. */
export function useRereadAfterSending() {
  const queries = useQueryClient();
  const { key } = useLocation();
  const firstKey = useRef(key);
  useEffect(() => {
    if (key !== firstKey.current) void queries.invalidateQueries({ queryKey: ['rsvps'] });
  }, [key, queries]);
}
