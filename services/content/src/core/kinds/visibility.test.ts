import { signInWith } from '@cairn/tests/accounts';
import { addAlert, updateAlert } from '@cairn/tests/alerts';
import { buildCalendar, vevent } from '@cairn/tests/calendar';
import { addAnnouncement, addEvent, titlesAt } from '@cairn/tests/factories';
import { allJobsDone } from '@cairn/tests/jobs';
import { addToLibrary } from '@cairn/tests/library';
import { addLot, sellLot } from '@cairn/tests/lots';
import { useSiteWithMail } from '@cairn/tests/mail';
import { recipientsAt, sendDigest } from '@cairn/tests/mailings';
import { addAnnualMeeting, dayFromNow, giveNotice } from '@cairn/tests/meeting-notices';
import { addMeeting, approve, attach } from '@cairn/tests/meetings';
import { addOwner, getOwner } from '@cairn/tests/owners';
import { addSupper } from '@cairn/tests/rsvps';
import { ownSite } from '@cairn/tests/site';
import { addSubscriber } from '@cairn/tests/subscribers';
import { expect, test } from 'vitest';

const site = useSiteWithMail();
const visibility = 'owners';

const statusesAt = async (path) => [
  (await site.visitor.get(path)).status,
  (await (await getOwner(site)).get(path)).status,
];
async function mailed(subject, people) {
  await allJobsDone(site);
  const all = recipientsAt(site.mail, subject);
  return people.map(({ email }) => all.filter((address) => address === email).length);
}

test('mail for owners goes to their mailboxes alone, and to the rest once it is for everyone', async () => {
  const [{ person: owner }, spouse, stranger] = [
    await addOwner(site),
    await addSubscriber(site),
    await addSubscriber(site),
  ];
  const { people } = await addLot(site, {
    people: [
      { name: 'Bo Pike', email: spouse.email },
      { name: 'Tess', email: 'tess@example.org', role: 'tenant' },
    ],
  });
  const everyone = [owner, spouse, stranger, people.find(({ role }) => role === 'tenant')];

  const { id } = await addAnnouncement(site, { title: 'Budget', notify: true, visibility: 'board' });
  expect(await mailed('Budget', everyone)).toEqual([0, 0, 0, 0]);
  await site.board.put(`/api/admin/announcements/${id}`, { visibility });
  expect(await mailed('Budget', everyone)).toEqual([1, 1, 0, 0]);
  await site.board.put(`/api/admin/announcements/${id}`, { visibility: 'public' });
  expect(await mailed('Budget', everyone)).toEqual([1, 1, 1, 1]);

  const alert = await addAlert(site, { title: 'Gate code', visibility });
  await updateAlert(site, alert, 'It is 1234.', { notify: true });
  expect(await mailed('Update: Gate code', everyone)).toEqual([1, 1, 0, 0]);
});

test('the weekly email leaves out what is for owners, if its reader has sold meanwhile', async () => {
  const [stays, sells] = [await addOwner(site), await addOwner(site)];
  for (const { person } of [stays, sells])
    await site.board.put(`/api/admin/subscribers/${person.id}`, { frequency: 'weekly' });
  await addAnnouncement(site, { title: 'Reserves', notify: true, visibility });
  await sellLot(site, sells.lot, dayFromNow(0), { name: 'June Okoro' });
  await sendDigest(site);
  expect(await mailed('This week: Reserves', [stays.person, sells.person])).toEqual([1, 0]);
});

test('what becomes for owners leaves the cache at once, and bringing back its old words keeps it so', async () => {
  const { id } = await addAnnouncement(site, { title: 'Dues' });
  const path = `/announcements/${id}`;
  expect(await statusesAt(path)).toEqual([200, 200]);
  await site.board.put(`/api/admin/announcements/${id}`, { title: 'Late dues', visibility });
  expect(await statusesAt(path)).toEqual([404, 200]);

  const [change] = (await site.board.get(`/api/admin/history?record=${id}`)).body;
  await site.board.post(`/api/admin/history/${change.id}/bring-back`, {});
  expect((await site.board.get(`/api/announcements/${id}`)).body).toMatchObject({
    title: 'Dues',
    visibility,
  });
});

test('a visitor is offered the sign-in in the same words, whether the page or file is hidden or missing', async () => {
  await getOwner(site);
  const announcement = await addAnnouncement(site, { visibility });
  const { objectPath } = await attach(site, 'announcements', announcement);
  for (const [folder, key] of [
    ['announcements', announcement.id],
    ['documents', objectPath],
    ['api/events/export', (await addEvent(site, { visibility })).id],
  ]) {
    async function open(last) {
      const { status, text } = await site.visitor.get(`/${folder}/${last}`, { Accept: 'text/html' });
      return [status, text.replaceAll(last, 'LAST')];
    }
    const hidden = await open(key);
    expect(hidden).toEqual([
      404,
      expect.stringContaining(`/owners/sign-in?next=%2F${encodeURIComponent(folder)}%2FLAST`),
    ]);
    expect(await open(crypto.randomUUID())).toEqual(hidden);
  }
});

test('a whole series is for owners, through a split and a second import', async () => {
  const file = (place) =>
    buildCalendar(
      vevent(`UID:walk\nSUMMARY:Walk\nLOCATION:${place}\nDTSTART:20310603T100000\nRRULE:FREQ=WEEKLY;COUNT=4`),
    );
  const upload = (client, place) => client.send('POST', '/api/admin/events/import', { body: file(place) });
  await upload(site.board, 'Dam');
  const range = '/api/events?startDate=2031-06-01&endDate=2031-07-01';
  const dates = (await site.board.get(range)).body;

  await site.board.put(`/api/admin/events/${dates[2].id}?scope=following`, { eventDate: '2031-06-18T10:00' });
  await site.board.put(`/api/admin/events/${dates[0].id}`, { visibility });
  expect((await upload(site.board, 'Lodge')).status).toBe(200);
  expect(await titlesAt(site.visitor, range)).toEqual([]);
  expect(await titlesAt(await getOwner(site), range)).toHaveLength(4);
  expect((await upload(await signInWith(site, 'editor'), 'Gate')).status).toBe(403);
});

test('only an owner can answer an invitation for owners', async () => {
  const { id: eventId } = await addSupper(site, { visibility });
  const answer = async (client) =>
    (await client.post('/api/rsvps', { eventId, name: 'Ada', email: 'ada@example.org' })).status;
  expect([await answer(site.visitor), await answer(await getOwner(site))]).toEqual([
    404,
    expect.toBeOneOf([200, 201, 202]),
  ]);
});

test('the notice and the notes of a meeting are as private as it is, also when that changes later', async () => {
  const stranger = await addSubscriber(site);
  const closed = await addAnnualMeeting(site, { title: 'Lien hearing', visibility });
  const notice = await giveNotice(site, closed);
  expect(await statusesAt(`/api/announcements/${notice.announcementId}`)).toEqual([404, 200]);
  expect(await mailed(notice.posting.subject, [stranger])).toEqual([0]);
  expect(await addMeeting(site, { eventId: closed.id })).toMatchObject({ visibility });

  const open = await addAnnualMeeting(site);
  const { announcementId } = await giveNotice(site, open);
  await site.board.put(`/api/admin/events/${open.id}`, { visibility });
  expect(await statusesAt(`/api/announcements/${announcementId}`)).toEqual([404, 200]);
});

test('a version for owners is in force for them, and visitors keep the one before', async () => {
  const first = await addToLibrary(site, {
    title: 'Rules',
    kind: 'rules',
    effectiveOn: '2020-01-01',
    versionOf: null,
  });
  await addToLibrary(site, {
    title: 'New rules',
    kind: 'rules',
    effectiveOn: '2021-01-01',
    versionOf: first.id,
    visibility,
  });
  const inForce = async (client) =>
    (await client.get('/api/library/overview')).body.governing.map(({ title }) => title);
  expect([await inForce(site.visitor), await inForce(await getOwner(site))]).toEqual([
    ['Rules'],
    ['New rules'],
  ]);
});

test('approved minutes can be kept for owners where there are some, and only they hear of a withdrawal', async () => {
  const hide = async (on, to) => {
    const { id } = await approve(on, await addMeeting(on));
    return { id, status: (await on.board.put(`/api/admin/meeting-notes/${id}`, { visibility: to })).status };
  };
  const owner = await getOwner(site);
  expect((await hide(await ownSite(), visibility)).status).toBe(409);
  expect((await hide(site, 'board')).status).toBe(409);

  const { id } = await hide(site, visibility);
  expect(await statusesAt(`/api/meeting-notes/${id}`)).toEqual([404, 200]);
  await site.board.post(`/api/admin/meeting-notes/${id}/withdrawal`, { reason: 'It names a debtor.' });
  const count = async (client) => (await client.get('/api/withdrawn-minutes')).body.length;
  expect([await count(site.visitor), await count(owner)]).toEqual([0, 1]);
});

test('an editor cannot make something that they may not see', async () => {
  const editor = { board: await signInWith(site, 'editor') };
  const { id } = await addEvent(editor);
  expect((await editor.board.put(`/api/admin/events/${id}`, { visibility })).status).toBe(403);
  const made = await editor.board.post('/api/admin/pages', { title: 'Dues', body: 'Pay.', visibility });
  expect(made).toMatchObject({
    status: 403,
    body: { message: 'Your account can change only what everyone may see' },
  });
});
