import { rm } from 'node:fs/promises';
import { RSVP_DAYS_KEPT } from '@cairn/contracts';
import { savedMailPath, write, type Jobs, type Runtime } from '@cairn/runtime';
import { DELIVERIES, MAILINGS } from '../../people';
import { events } from '../events/events.store';
import { mailTo, RSVP_MAIL_KINDS } from './rsvp-mail';
import { allRsvps } from './rsvps.store';

export function rsvpJobs({ config, database }: Runtime): Jobs {
  /** With no mail server, the mail of an answer that is gone would otherwise stay in the folder. */
  async function forgetMail() {
    const ids = await database(MAILINGS)
      .whereIn('kind', RSVP_MAIL_KINDS)
      .whereNotIn('recordId', allRsvps(database).select('id'))
      .pluck<string[]>('id');
    const saved = database(DELIVERIES).where({ state: 'saved' }).whereRaw('"mailingId" = any(?)', [ids]);
    for (const id of await saved.pluck<string[]>('id'))
      await rm(savedMailPath(config.dataDir, id), { force: true });
    await database(MAILINGS).whereRaw('id = any(?)', [ids]).delete();
  }

  return {
    // Clearing the time is what makes it once. A job for a date that has moved since finds nothing due.
    'rsvp-reminder.mail': ({ recordId }, caller) =>
      write(database, caller, async (writer) => {
        const [rsvp] = await allRsvps(writer.transaction)
          .where({ id: recordId ?? '' })
          .whereRaw('"remindAt" <= now()')
          .update({ remindAt: null }, '*');
        if (rsvp) await mailTo(writer, 'rsvp-reminder', rsvp);
      }),

    'rsvp.deleted': forgetMail,

    async 'bin.empty'() {
      const longOver = database(events.name)
        .select('id')
        .whereRaw('"endsAt" < now() - make_interval(days => ?)', [RSVP_DAYS_KEPT]);
      await allRsvps(database).whereIn('eventId', longOver).delete();
      await forgetMail();
    },
  };
}
