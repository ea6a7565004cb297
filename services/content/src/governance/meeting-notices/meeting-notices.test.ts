import {
  addAnnualMeeting,
  addRule,
  dayFromNow,
  giveNotice,
  listResidents,
  useNoticeSite,
} from '@cairn/tests/meeting-notices';
import { attach } from '@cairn/tests/meetings';
import { expect, onTestFinished, test } from 'vitest';

const { site, mail, read, listRecipients, settled } = await useNoticeSite();

const change = (event, fields) => site.board.put(`/api/admin/events/${event.id}`, fields);
const needOf = async (event) => (await read('notices-due')).find(({ eventId }) => eventId === event.id)?.need;
const announcementOf = (notice) => site.visitor.get(`/api/announcements/${notice.announcementId}`);

test('a notice is posted, mailed at once to those who want meetings, and recorded with each outcome', async () => {
  mail.refusals['gone@example.org'] = 550;
  await listResidents(site, [
    { name: 'Ada', email: 'ada@example.org' },
    { name: 'Ben', email: 'ben@example.org', frequency: 'weekly' },
    { name: 'Cy', email: 'gone@example.org', address: '3 Larch Lane' },
    { name: 'Di', address: '4 Larch Lane' },
    { name: 'Ed', phone: '555-0105' },
    { name: 'Flo', email: 'flo@example.org', status: 'refused', address: '6 Larch Lane' },
    { email: 'projects@example.org', topics: ['projects'] },
    { name: 'Hal', email: 'hal@example.org', topics: ['projects'], address: '7 Larch Lane' },
    { name: 'Gus', email: 'left@example.org', status: 'unsubscribed', address: '8 Larch Lane' },
    { email: 'unsure@example.org', status: 'pending' },
  ]);
  const event = await addAnnualMeeting(site, {
    title: 'Annual <b>meeting</b>',
    noticeRuleId: (await addRule(site)).id,
  });
  const budget = await attach(site, 'events', event, { fileName: 'Budget.pdf' });
  await attach(site, 'events', event, { fileName: 'Lawyer.pdf', visibility: 'board' });

  const preview = await read(`events/${event.id}/notice`);
  expect(preview).toMatchObject({
    need: 'first',
    reach: { email: 3, post: 4, none: 1, declined: 1 },
    boardOnlyDocuments: 1,
  });
  const record = await settled(await giveNotice(site, event));
  expect(record).toMatchObject({
    givenBy: 'Nora Quill',
    posting: preview.posting,
    reach: preview.reach,
    rule: { name: 'Annual meeting', leastDays: 14, mostDays: 50 },
    outcomes: { sent: 2, refused: 1 },
  });
  expect((await listRecipients(record)).map(({ name, way, outcome }) => [name, way, outcome])).toEqual([
    ['Ada', 'email', 'sent'],
    ['Ben', 'email', 'sent'],
    ['Cy', 'email', 'refused'],
    ['Di', 'post', null],
    ['Ed', 'none', null],
    ['Flo', 'post', null],
    ['Gus', 'post', null],
    ['Hal', 'post', null],
  ]);
  expect(await needOf(event)).toBeUndefined();

  const [document] = record.posting.documents;
  expect(record.posting.documents).toMatchObject([{ name: 'Budget.pdf', size: budget.fileSize }]);
  expect((await site.visitor.get(document.url)).status).toBe(200);
  const announcement = (await announcementOf(record)).body;
  expect(announcement.category).toBe('meeting');
  expect(await read(`mailings?kind=announcement&recordId=${announcement.id}`)).toEqual([]);
  expect(mail.received.flatMap(({ envelope }) => envelope.to).sort()).toEqual([
    'ada@example.org',
    'ben@example.org',
  ]);
  const letter = await mail.arrivalAt('ben@example.org');
  expect(letter.subject).toBe(announcement.title);
  expect(letter.html).not.toContain('<b>meeting');
  expect(letter.headers.get('list').unsubscribe).toBeDefined();
  for (const text of [letter.text, announcement.content]) {
    for (const part of [record.posting.words, '2. Election', 'Old Depot hall', document.url])
      expect(text).toContain(part);
    expect(text).not.toContain('Lawyer');
  }
});

test('clicks at the same moment give one notice', async () => {
  await listResidents(site, [{ email: 'ada@example.org' }]);
  const event = await addAnnualMeeting(site, { title: 'Clicked twice' });
  const notices = await Promise.all([1, 2, 3, 4].map(() => giveNotice(site, event)));
  expect(new Set(notices.map(({ id }) => id)).size).toBe(1);
  await settled(notices[0]);
  expect(mail.received).toHaveLength(1);
  expect((await read('announcements')).filter(({ title }) => title.includes('Clicked twice'))).toHaveLength(
    1,
  );
});

test('a new time or place prompts a new notice, which replaces the old one on the site', async () => {
  await listResidents(site, [{ email: 'ada@example.org' }]);
  const event = await addAnnualMeeting(site);
  const first = await settled(await giveNotice(site, event));
  await change(event, { location: 'Fire hall' });
  expect(await needOf(event)).toBe('change');
  await change(event, { location: event.location });
  expect(await needOf(event)).toBeUndefined();
  await change(event, { eventDate: `${dayFromNow(20)}T18:00` });
  expect(await needOf(event)).toBe('change');

  const second = await settled(await giveNotice(site, event));
  const { subject, text } = await mail.arrivalAt('ada@example.org', 2);
  expect(subject).toMatch(/^Changed meeting: Annual meeting/);
  expect(text).toMatch(/The earlier notice said: .*7:00 PM[^]*When: .*6:00 PM/);
  expect([(await announcementOf(first)).status, (await announcementOf(second)).status]).toEqual([404, 200]);
  expect(await settled(first)).toEqual({ ...first, followedById: second.id });

  await change(event, { agenda: '1. Budget alone' });
  expect(await needOf(event)).toBeUndefined();
  expect((await settled(await giveNotice(site, event))).kind).toBe('update');
});

test('mail that still waits is stopped when a newer notice corrects it', async () => {
  mail.refusals['busy@example.org'] = 451;
  onTestFinished(() => void delete mail.refusals['busy@example.org']);
  await listResidents(site, [{ email: 'busy@example.org' }]);
  const event = await addAnnualMeeting(site);
  const first = await giveNotice(site, event);
  await change(event, { location: 'Fire hall' });
  await giveNotice(site, event);
  expect((await settled(first)).outcomes).toEqual({ stopped: 1 });
});

test('someone whose address is found dead while their copy waits gets a label, and so does one who left', async () => {
  const [cy, di] = await listResidents(site, [
    { name: 'Cy', email: 'dead@example.org', address: '3 Larch Lane' },
    { name: 'Di', email: 'leaving@example.org', address: '4 Larch Lane' },
  ]);
  for (const { email } of [cy, di]) mail.refusals[email] = 451;
  const notice = await giveNotice(site, await addAnnualMeeting(site));
  await site.database('content.subscribers').where({ id: cy.id }).update({ status: 'refused' });
  await site.database('content.subscribers').where({ id: di.id }).update({ status: 'unsubscribed' });

  expect((await settled(notice)).outcomes).toEqual({ skipped: 2 });
  expect((await listRecipients(notice)).map(({ way }) => way)).toEqual(['post', 'post']);
});

test.each([
  ['cancelled', (event) => change(event, { status: 'cancelled' })],
  ['deleted', (event) => site.board.delete(`/api/admin/events/${event.id}`)],
])('a meeting that is %s after its notice prompts one notice that it is off', async (_, callOff) => {
  await listResidents(site, [{ email: 'ada@example.org' }]);
  const event = await addAnnualMeeting(site);
  await attach(site, 'events', event, { fileName: 'Budget.pdf' });
  await settled(await giveNotice(site, event));
  await callOff(event);
  expect(await needOf(event)).toBe('cancellation');

  const notice = await settled(await giveNotice(site, event));
  expect((await giveNotice(site, event)).id).toBe(notice.id);
  expect(await needOf(event)).toBeUndefined();
  const { subject, text } = await mail.arrivalAt('ada@example.org', 2);
  expect(subject).toMatch(/^Meeting cancelled/);
  expect(text).not.toMatch(/Budget/);
  expect((await site.visitor.get(notice.posting.url)).status).toBe(200);
});

test('a cancelled meeting that is on again prompts a notice that says so', async () => {
  const event = await addAnnualMeeting(site);
  await giveNotice(site, event);
  await change(event, { status: 'cancelled' });
  await giveNotice(site, event);
  await change(event, { status: 'confirmed' });
  expect(await needOf(event)).toBe('change');
  expect((await giveNotice(site, event)).posting.lead).toContain('will now take place after all');
});

test('no notice is given of a meeting that is over, cancelled, unknown or changed since its preview', async () => {
  const ask = async ({ id }, body = {}) => {
    const { status, body: answer } = await site.board.post(`/api/admin/events/${id}/notice`, body);
    return `${status} ${answer.message}`;
  };
  expect(await ask(await addAnnualMeeting(site, { eventDate: `${dayFromNow(-1)}T19:00` }))).toMatch(
    /^409 .*is over/,
  );
  expect(await ask(await addAnnualMeeting(site, { status: 'cancelled' }))).toMatch(/^409 .*is cancelled/);
  expect(await ask({ id: 'nothing' })).toBe('404 Event not found');
  const event = await addAnnualMeeting(site);
  await change(event, { agenda: 'Something else' });
  expect(await ask(event, { updatedAt: event.updatedAt })).toMatch(/^409 Someone else changed/);
});
