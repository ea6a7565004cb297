import { ApiError, rsvpStates, canSee, type AddedRsvp, type RsvpChanges } from '@cairn/contracts';
import { firstOrThrow, write, type Caller, type Database, type Writer } from '@cairn/runtime';
import { events } from '../events/events.store';
import { toArrangement, getReminderTime } from './arrangement';
import { getClosedState, requireRoom, type TallyRow } from './places';
import { mailTo, enforceMailLimit, setReminder, wasRepeatedToday } from './rsvp-mail';
import { allRsvps, createRsvpStore, rsvps, type RsvpRow } from './rsvps.store';

/** An identical RSVP within this time is a double tap or a reload. */
const REPEAT_MS = 10 * 60_000;
const ALREADY_LISTED = 'Someone with this email is already on the list';

async function lockDate({ transaction }: Writer, { eventId, email }: AddedRsvp) {
  const date = await createRsvpStore(transaction).lockTally(eventId);
  return { date, earlier: email ? await allRsvps(transaction).where({ eventId, email }).first() : undefined };
}

async function create(writer: Writer, date: TallyRow, fields: Partial<RsvpRow>) {
  const told = toArrangement(date);
  const rsvp = await writer.create(rsvps, {
    ...fields,
    told,
    answeredFor: told,
    remindAt: getReminderTime(told),
    firstEventId: date.id,
    sequence: date.sequence,
  });
  await mailTo(writer, 'rsvp-taken', rsvp);
  await setReminder(writer, rsvp);
  return rsvp;
}

export function createRsvpEdits(database: Database) {
  return {
    /** A repeat RSVP changes nothing, since anyone could have sent it. The address is mailed its link instead. */
    answer: (caller: Caller, { partySize = 1, ...fields }: AddedRsvp & { email: string }) =>
      write(database, caller, async (writer) => {
        await enforceMailLimit(writer.transaction, fields.email);
        const { date, earlier } = await lockDate(writer, fields);
        if (!canSee(caller, date.visibility)) throw new ApiError(404, events.notFound);
        const isSame = earlier?.name === fields.name && earlier.partySize === partySize;
        if (isSame && !getClosedState(date) && Date.now() - Date.parse(earlier.createdAt) < REPEAT_MS) return;
        // Also checked for an address already on the list, or the response would reveal who is on it.
        requireRoom(date, partySize);
        if (!earlier) await create(writer, date, { ...fields, partySize, isByBoard: false });
        else if (!(await wasRepeatedToday(writer.transaction, earlier)))
          await mailTo(writer, 'rsvp-repeated', earlier);
      }),

    add: (caller: Caller, { partySize = 1, ...fields }: AddedRsvp) =>
      write(database, caller, async (writer) => {
        const { date, earlier } = await lockDate(writer, fields);
        if (earlier) throw new ApiError(409, ALREADY_LISTED, { email: ALREADY_LISTED });
        requireRoom(date, partySize);
        return create(writer, date, { ...fields, partySize, isByBoard: true });
      }),

    /** A party may always shrink, even on a list that is over its limit. */
    resize: (caller: Caller, { id, eventId }: RsvpRow, partySize: number) =>
      write(database, caller, async (writer) => {
        const date = await createRsvpStore(writer.transaction).lockTally(eventId);
        const closed = getClosedState(date);
        if (closed) throw new ApiError(409, rsvpStates[closed]);
        const more = partySize - (await writer.lock(rsvps, { id, eventId })).partySize;
        if (more > 0 && date.rsvpRequired) requireRoom(date, more);
        if (more !== 0) await writer.update(rsvps, { where: { id }, set: { partySize } });
      }),

    /** The board may also correct a list that has closed. */
    update: (caller: Caller, id: string, { updatedAt, ...changes }: RsvpChanges) =>
      write(database, caller, async (writer) => {
        const { eventId } = await firstOrThrow(rsvps, allRsvps(writer.transaction).where({ id }));
        const date = await createRsvpStore(writer.transaction).lockTally(eventId);
        const before = await writer.lock(rsvps, { id });
        const row = await writer.update(rsvps, { where: { id }, seenAt: updatedAt, set: changes });
        const more = row.partySize - before.partySize;
        if (more > 0 && date.rsvpRequired && !getClosedState(date)) requireRoom(date, more);
        return row;
      }),

    /** RSVPs skip the Trash. History records only who removed one, and when. */
    erase: (caller: Caller, id: string) => write(database, caller, (writer) => writer.erase(rsvps, { id })),
  };
}
