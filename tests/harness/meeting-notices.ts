import { addDays, toLocalDate } from '@cairn/contracts';
import { afterAll, beforeEach, expect } from 'vitest';
import { addEvent, created } from './factories';
import { openMailServer } from './mail';
import { useSite } from './site';

export const dayFromNow = (days) => addDays(toLocalDate(Date.now()), days);

export const addRule = ({ board }, fields = {}) =>
  created(
    board.post('/api/admin/notice-rules', { name: 'Annual meeting', leastDays: 14, mostDays: 50, ...fields }),
  );

export const addAnnualMeeting = (site, fields = {}) =>
  addEvent(site, {
    title: 'Annual meeting',
    description: 'Each household has one vote.',
    eventDate: `${dayFromNow(20)}T19:00`,
    location: 'Old Depot hall',
    eventType: 'board-meeting',
    agenda: '1. Budget\n2. Election',
    ...fields,
  });

export const giveNotice = ({ board }, event) =>
  created(board.post(`/api/admin/events/${event.id}/notice`, {}));

export const prepareLetters = async ({ board }, { id }, body = {}) =>
  (await board.post(`/api/admin/meeting-notices/${id}/letters`, body)).body;

/** Written straight in, since some states take a mail server's refusal or a resident's link to reach. */
export function listResidents({ database }, residents) {
  const rows = residents.map((resident) => ({
    status: resident.email ? 'subscribed' : 'no-email',
    ...resident,
  }));
  return database('content.subscribers').insert(rows, '*');
}

/** One site and mail server for a file. Each test starts with no lots, residents or mail. */
export async function useNoticeSite() {
  const mail = await openMailServer();
  afterAll(mail.stop);
  const site = useSite({
    settings: { SMTP_URL: `smtp://127.0.0.1:${mail.port}`, MAIL_FROM: 'site@example.org' },
  });
  beforeEach(async () => {
    await site.database('content.lots').delete();
    await site.database('content.subscribers').delete();
    mail.received.length = 0;
  });

  const read = async (path) => (await site.board.get(`/api/admin/${path}`)).body;
  return {
    site,
    mail,
    read,
    listRecipients: ({ id }) => read(`meeting-notices/${id}/recipients`),
    /** The notice's record, once none of its mail waits. */
    async settled({ id }) {
      await expect.poll(async () => (await read(`meeting-notices/${id}`)).outcomes.waiting).toBeUndefined();
      return read(`meeting-notices/${id}`);
    },
  };
}
