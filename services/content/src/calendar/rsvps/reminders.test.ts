import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { makeArchive, restoreOver } from '@cairn/tests/backups';
import { siteWithMail } from '@cairn/tests/mail';
import {
  addSupper,
  answer,
  entryIn,
  listGuests,
  newMail as newMailOf,
  passTimeTo,
  useRsvpSite,
} from '@cairn/tests/rsvps';
import { ownSite, startTwin } from '@cairn/tests/site';
import { expect, test } from 'vitest';

const { site, newMail } = useRsvpSite();

const THE_MORNING_BEFORE = '2031-04-14T09:00-07:00';
const REMINDER = { subject: expect.stringMatching(/^Reminder: Soup supper/) };

async function answered(on = site) {
  const event = await addSupper(on);
  await answer(on, event);
  return event;
}

async function mailBy(time) {
  await newMail();
  await passTimeTo(site, time);
  return newMail();
}

const restart = (stopped) =>
  startTwin(stopped, { SMTP_URL: stopped.config.smtpUrl, DATA_DIR: stopped.config.dataDir });

test('a reminder comes on the morning before, and once even if its job runs twice', async () => {
  const event = await answered();

  expect(await mailBy('2031-04-14T08:59-07:00')).toEqual([]);
  expect(await mailBy(THE_MORNING_BEFORE)).toMatchObject([REMINDER]);
  const [{ id }] = await listGuests(site, event);
  await site.database('runtime.outbox').insert({ type: 'rsvp-reminder.mail', recordId: id });
  await site.board.put(`/api/admin/events/${event.id}`, { description: 'Bring a bowl.' });
  expect(await newMail()).toEqual([]);
});

test('a reminder follows a move', async () => {
  const { id } = await answered();
  await site.board.put(`/api/admin/events/${id}`, { eventDate: '2031-04-20T18:00', endDate: null });

  expect(await mailBy(THE_MORNING_BEFORE)).toEqual([]);
  expect((await mailBy('2031-04-19T09:00-07:00')).map((mail) => entryIn(mail).start)).toEqual([
    '2031-04-21T01:00:00.000Z',
  ]);
});

test('nobody is reminded of a cancelled date, or once off the list', async () => {
  await site.board.put(`/api/admin/events/${(await answered()).id}`, { status: 'cancelled' });
  const [guest] = await listGuests(site, await answered());
  await site.board.delete(`/api/admin/rsvps/${guest.id}`);

  expect(await mailBy(THE_MORNING_BEFORE)).toEqual([]);
});

test('a reminder survives a restart, and a restore does not send it again', async () => {
  const { site: first, mail } = await siteWithMail();
  await answered(first);
  await newMailOf(first, mail);
  await first.stopWorkers();
  await passTimeTo(first, THE_MORNING_BEFORE);
  const archive = await makeArchive(first);
  await first.stop();

  const second = await restart(first);
  expect(await newMailOf(second, mail)).toMatchObject([REMINDER]);
  await second.stop();

  expect(await restoreOver(first, archive)).toMatchObject({ heldMail: 1 });
  expect(await newMailOf(await restart(first), mail)).toEqual([]);
});

test('of several changes made while no mail goes out, only the last is sent', async () => {
  const { site: first, mail } = await siteWithMail();
  const { id } = await answered(first);
  await newMailOf(first, mail);
  await first.stopWorkers();
  for (const location of ['The green', 'The school'])
    await first.board.put(`/api/admin/events/${id}`, { location });

  expect((await newMailOf(await restart(first), mail)).map((sent) => entryIn(sent).location)).toEqual([
    'The school',
  ]);
});

test('with no mail server, the saved mail goes when its answer does', async () => {
  const offline = await ownSite();
  const [guest] = await listGuests(offline, await answered(offline));
  const saved = () => readdir(join(offline.config.dataDir, 'mail')).catch(() => []);
  await newMailOf(offline, { received: [] });
  expect(await saved()).toHaveLength(1);

  await offline.board.delete(`/api/admin/rsvps/${guest.id}`);
  await expect.poll(saved).toEqual([]);
});
