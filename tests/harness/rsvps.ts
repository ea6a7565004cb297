import { beforeEach, expect } from 'vitest';
import { parseExport } from './calendar';
import { addEvent, clearContent } from './factories';
import { useSiteWithMail } from './mail';

export const addSupper = (site, fields = {}) =>
  addEvent(site, {
    title: 'Soup supper',
    eventDate: '2031-04-15T18:00',
    endDate: '2031-04-15T20:00',
    location: 'Old Depot hall',
    rsvpRequired: true,
    ...fields,
  });

let answers = 0;
/** Each comes from a network of its own, where the site trusts a proxy. */
export function answer({ visitor }, event, fields = {}) {
  answers += 1;
  return visitor.post(
    '/api/rsvps',
    { eventId: event.id, name: 'Ada Fenn', email: 'ada@example.net', partySize: 2, ...fields },
    { 'X-Forwarded-For': `10.0.${answers >> 8}.${answers & 255}` },
  );
}

export const listGuests = async ({ board }, { id }) =>
  (await board.get(`/api/admin/events/${id}/rsvps`)).body;
export const placesAt = async ({ visitor }, { id }) => (await visitor.get(`/api/events/${id}/places`)).body;

export const rsvpLinkIn = ({ text }) => /\S+\/rsvp\?token=\w+/.exec(text)[0];
export const entryIn = ({ attachments }) => parseExport(attachments[0].content.toString())[0];

/** Waits until all mail that is due has gone, and answers what has come since the last call. */
export async function newMail({ database }, mail) {
  const waiting = `
    select type from runtime.outbox where "finishedAt" is null and "gaveUpAt" is null and type like '%.mail'
    union all select type from runtime.timers where "dueAt" <= now()`;
  await expect.poll(async () => (await database.raw(waiting)).rows).toEqual([]);
  return mail.received.splice(0);
}

/** Brings forward each reminder that is due by this time, since Postgres keeps its own clock. */
export const passTimeTo = ({ database }, time) =>
  database.transaction(async (transaction) => {
    const now = transaction.raw(`date_trunc('second', now())`);
    await transaction('content.rsvps').where('remindAt', '<=', time).update({ remindAt: now });
    await transaction('runtime.timers')
      .where({ type: 'rsvp-reminder.mail' })
      .where('dueAt', '<=', time)
      .update({ dueAt: now });
  });

/** One site and mail server for a file. Each test starts with no events, answers or mail. */
export function useRsvpSite() {
  const site = useSiteWithMail({ MAIL_RATE: '1000', TRUST_PROXY: '1' });
  beforeEach(async () => {
    await site.database('content.rsvps').delete();
    await clearContent(site);
    await newMail(site, site.mail);
  });
  return {
    site,
    refuse: (address) => (site.mail.refusals[address] = 550),
    newMail: () => newMail(site, site.mail),
  };
}
