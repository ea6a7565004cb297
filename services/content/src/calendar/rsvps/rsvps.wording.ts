import { formatDate, formatEventDays, formatEventHours, formatPeople } from '@cairn/contracts';
import type { EventRow } from '../events/events.store';
import { formatWhen } from '../series/wording';
import { toArrangement, isSameTimeAndPlace, type Arrangement } from './arrangement';
import type { RsvpMailKind } from './rsvp-mail';
import type { RsvpRow } from './rsvps.store';

interface Opening {
  label: string;
  lead: string;
  /** What follows the time and place. */
  more?: string;
}

function describeChange({ answeredFor }: RsvpRow, now: Arrangement): Opening {
  if (now.isOff)
    return {
      label: 'Cancelled',
      lead: 'You said that you would come to this event. It will not take place.',
    };
  if (isSameTimeAndPlace(answeredFor, now)) {
    return { label: 'Going ahead', lead: 'This event is going ahead as first planned.' };
  }
  return {
    label: 'Changed',
    lead: 'You said that you would come to this event. It has a new time or place:',
    more: `When you answered, it was ${formatWhen(answeredFor)}${answeredFor.location ? `, at ${answeredFor.location}` : ''}.`,
  };
}

const OPENINGS: Record<RsvpMailKind, (rsvp: RsvpRow, now: Arrangement) => Opening> = {
  'rsvp-taken': () => ({ label: 'You are on the list', lead: 'Thank you for your RSVP.' }),
  'rsvp-repeated': () => ({
    label: 'You are already on the list',
    lead: 'Your address was given again for this event. Your first answer stands, and nothing has changed.',
  }),
  'rsvp-changed': describeChange,
  'rsvp-reminder': () => ({
    label: 'Reminder',
    lead: 'You said that you would come to this event. We look forward to seeing you.',
  }),
};

/** Omits the typed name, or the form could be used to send arbitrary text to any address. */
export function toWording(kind: RsvpMailKind, rsvp: RsvpRow, date: EventRow, link: string) {
  const now = toArrangement(date);
  const { label, lead, more } = OPENINGS[kind](rsvp, now);
  const standing = [
    `Your RSVP is for ${formatPeople(rsvp.partySize)}. Open the attached file to put this in your calendar.`,
    { label: 'Change or withdraw your RSVP', url: link },
  ];
  const calledOff = [
    'Open the attached file to update your calendar. If the event comes back, you will hear from us.',
    { link: { label: 'Withdraw your RSVP', url: link } },
  ];
  return {
    subject: `${label}: ${date.title}, ${formatDate(date.eventDate)}`,
    blocks: [
      { heading: label },
      lead,
      {
        title: date.title,
        quote: [formatEventDays(now), formatEventHours(now), date.location].filter(Boolean).join('\n'),
      },
      ...(more ? [more] : []),
      ...(now.isOff ? calledOff : standing),
    ],
    footer: [
      'You get this because your address was given in an RSVP. If that was not you, withdraw it with the link above.',
    ],
  };
}
