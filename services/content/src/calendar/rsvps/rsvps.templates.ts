import type { Runtime } from '@cairn/runtime';
import type { MailTemplate } from '../../people';
import type { EventRow } from '../events/events.store';
import { writeCalendarFile } from '../export/calendar-file';
import { getClosedState } from './places';
import { issueRsvpLink } from './rsvp-links';
import { RSVP_MAIL_KINDS, type RsvpMailKind } from './rsvp-mail';
import { allRsvps, createRsvpStore, type RsvpRow } from './rsvps.store';
import { toWording } from './rsvps.wording';

/** A mail delayed by an outage is obsolete if a later change superseded it or the event is over. */
function isStillRelevant(kind: RsvpMailKind, details: unknown, rsvp: RsvpRow, date: EventRow) {
  const isLatest = (details as Pick<RsvpRow, 'sequence'>).sequence === rsvp.sequence;
  if (kind === 'rsvp-changed') return isLatest;
  return !getClosedState(date) && (isLatest || kind !== 'rsvp-reminder');
}

export function rsvpTemplates({ config: { publicUrl }, database }: Runtime): Record<string, MailTemplate> {
  const store = createRsvpStore(database);

  async function createAttachment({ firstEventId, sequence }: RsvpRow, date: EventRow) {
    const status = date.deletedAt ? 'cancelled' : date.status;
    const entry = { ...date, status, knownAs: firstEventId, sequence: Math.max(sequence, date.sequence) };
    const content = await writeCalendarFile([entry], publicUrl);
    return { filename: 'event.ics', contentType: 'text/calendar; charset=utf-8', content };
  }

  const template =
    (kind: RsvpMailKind): MailTemplate =>
    async ({ details }, id) => {
      const rsvp = await allRsvps(database).where({ id }).first();
      if (!rsvp?.email) return undefined;
      const date = await store.getTally(rsvp.eventId);
      if (!isStillRelevant(kind, details, rsvp, date)) return undefined;
      return {
        ...toWording(kind, rsvp, date, await issueRsvpLink(database, publicUrl, id)),
        to: { address: rsvp.email },
        attachments: [await createAttachment(rsvp, date)],
      };
    };

  return Object.fromEntries(RSVP_MAIL_KINDS.map((kind) => [kind, template(kind)]));
}
