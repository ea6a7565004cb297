import { RSVP_DAYS_KEPT } from '@cairn/contracts';
import { write, type Jobs, type Runtime } from '@cairn/runtime';
import { deleteMailings } from '../../people';
import { events } from '../events/events.store';
import { mailTo, RSVP_MAIL_KINDS } from './rsvp-mail';
import { allRsvps } from './rsvps.store';

export function rsvpJobs(runtime: Runtime): Jobs {
  const { database } = runtime;
  const deleteOrphanedMail = () =>
    deleteMailings(runtime, RSVP_MAIL_KINDS, { exceptAbout: allRsvps(database).select('id') });

  return {
    // Clearing `remindAt` makes this idempotent. If the date has moved since, nothing is due.
    'rsvp-reminder.mail': ({ recordId }, caller) =>
      write(database, caller, async (writer) => {
        const [rsvp] = await allRsvps(writer.transaction)
          .where({ id: recordId ?? '' })
          .whereRaw('"remindAt" <= now()')
          .update({ remindAt: null }, '*');
        if (rsvp) await mailTo(writer, 'rsvp-reminder', rsvp);
      }),

    'rsvp.deleted': deleteOrphanedMail,

    async 'bin.empty'() {
      const longOver = database(events.name)
        .select('id')
        .whereRaw('"endsAt" < now() - make_interval(days => ?)', [RSVP_DAYS_KEPT]);
      await allRsvps(database).whereIn('eventId', longOver).delete();
      await deleteOrphanedMail();
    },
  };
}
