import type { Writer } from '@cairn/runtime';
import type { EventRow } from '../events/events.store';
import { findReplacements, type DateChanges } from '../events/date-changes';
import { toArrangement, mustNotify, getReminderTime } from './arrangement';
import { mailTo, setReminder } from './rsvp-mail';
import { allRsvps, type RsvpRow } from './rsvps.store';

async function moveRsvp(writer: Writer, rsvp: RsvpRow, date: EventRow) {
  const row = () => allRsvps(writer.transaction).where({ id: rsvp.id });
  if (date.id !== rsvp.eventId) await row().update({ eventId: date.id });
  const told = toArrangement(date);
  if (!mustNotify(rsvp.told, told)) return;

  const changes = {
    told,
    remindAt: getReminderTime(told),
    sequence: Math.max(rsvp.sequence + 1, date.sequence),
  };
  await row().update(changes);
  await mailTo(writer, 'rsvp-changed', { ...rsvp, ...changes });
  await setReminder(writer, { ...rsvp, ...changes });
}

/** Keeps each RSVP with its date, and tells the guest of a new time or place. */
export async function moveRsvps(writer: Writer, changes: DateChanges) {
  const dates = new Map(changes.saved.map((date) => [date.id, date]));
  const answers = await allRsvps(writer.transaction).whereRaw('"eventId" = any(?)', [[...dates.keys()]]);
  const answered = new Set(answers.map(({ eventId }) => eventId));
  const replacements = await findReplacements(writer.transaction, changes, answered);
  for (const rsvp of answers) {
    await moveRsvp(writer, rsvp, replacements.get(rsvp.eventId) ?? (dates.get(rsvp.eventId) as EventRow));
  }
}
