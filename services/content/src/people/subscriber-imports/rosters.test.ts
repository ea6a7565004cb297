import { addAnnouncement } from '@cairn/tests/factories';
import { allJobsDone } from '@cairn/tests/jobs';
import { useSiteWithMail } from '@cairn/tests/mail';
import { recipientsAt } from '@cairn/tests/mailings';
import {
  addSubscriber,
  importList,
  listResidents,
  residentWith,
  subscriptionLinkIn,
} from '@cairn/tests/subscribers';
import { beforeEach, expect, test } from 'vitest';

const site = useSiteWithMail();
beforeEach(() => site.database.raw('delete from content.subscribers; delete from content.leavers'));

const reportOn = async (...file) => (await importList(site, ...file)).body;
const listStatuses = async () => (await listResidents(site)).map(({ status }) => status);
const listCalls = async () => (await site.board.get('/api/admin/subscribers/unmailable')).body;
const ROSTER = 'Name,Email,Address\nBea Tarn,bea@example.org,4 Snow Lane';
const BEA_LEFT = 'Email,Unsubscribed\nbea@example.org,yes';

/** Answers the file's one question, and gives its words. */
async function importAnswering(file, answer) {
  const { questions } = await reportOn(file, { dryRun: true });
  expect(questions).toHaveLength(1);
  await reportOn(file, { answers: { [questions[0].id]: answer } });
  return questions[0].text;
}

test.each([
  ['Ghost', 'id,email,name,subscribed_to_emails,deleted_at\n1,bea@example.org,Bea Tarn,false,'],
  ['Ghost', 'email,subscribed_to_emails,email_disabled\nbea@example.org,true,true'],
  ['listmonk', 'uuid,email,name,attributes,status\n1,bea@example.org,Bea Tarn,{},blocklisted'],
  ['Mailchimp', 'Email Address,OPTIN_TIME,UNSUB_TIME\nbea@example.org,2024-01-01,2025-01-01 09:00:00'],
])('someone who left a %s list stays off this one, whichever file comes first', async (_, file) => {
  expect((await reportOn(file)).notes).toEqual([{ row: 2, reason: expect.stringContaining('unsubscribed') }]);
  await reportOn(ROSTER);
  expect(await listResidents(site)).toMatchObject([{ address: '4 Snow Lane', status: 'unsubscribed' }]);

  await site.database('content.subscribers').delete();
  await reportOn(ROSTER);
  await reportOn(file);
  expect(await listStatuses()).toEqual(['unsubscribed']);
});

test('a leaver whom the board deleted stays off, until they confirm; an old file then only asks', async () => {
  const bea = () => residentWith(site, 'bea@example.org');
  await reportOn(BEA_LEFT);
  await site.board.delete(`/api/admin/subscribers/${(await bea()).id}`);
  await site.visitor.post('/api/subscriptions', { email: 'bea@example.org' });
  const link = subscriptionLinkIn(await site.mail.arrivalAt('bea@example.org'), 'confirm');
  await reportOn(ROSTER);
  expect(await listStatuses()).toEqual(['unsubscribed']);

  await site.visitor.post('/api/subscriptions/confirm', { token: new URL(link).searchParams.get('token') });
  await reportOn(ROSTER.replace('4 Snow', '6 Snow'));
  expect(await importAnswering(BEA_LEFT, 'list')).toContain('subscribed on this site');
  expect(await listStatuses()).toEqual(['subscribed']);
});

test('those with an unusable email, or who want none, are kept for letters and calls', async () => {
  const { notes } = await reportOn(
    'Name,Email,Phone,Cell,OK to email\nAda,ada at example.org,555-0131,555-0139,Yes\nBea Tarn,bea@example.org,,555-0132,No\nCy,cy@example.org,,,Yes',
  );
  await reportOn(ROSTER);

  expect(notes).toEqual([2, 3].map((row) => ({ row, reason: expect.stringContaining('letters and calls') })));
  expect(await listCalls()).toMatchObject([
    { name: 'Ada', unusableEmail: 'ada at example.org', phone: '555-0131', otherPhone: '555-0139' },
    { name: 'Bea Tarn', email: 'bea@example.org', phone: '555-0132', status: 'paper-only' },
  ]);
});

test('a couple with one email are two people, and their mailbox gets each mail once', async () => {
  const rows = ['Bea Tarn,tarns@example.org,555-0141', 'Gus Tarn,tarns@example.org,555-0142'];
  await reportOn(['Name,Email,Phone', ...rows].join('\n'));
  await addAnnouncement(site, { title: 'Plowing', notify: true });
  await allJobsDone(site);

  expect(recipientsAt(site.mail, 'Plowing')).toEqual(['tarns@example.org']);
  expect(await listResidents(site)).toMatchObject([
    { name: 'Bea Tarn', phone: '555-0141' },
    { name: 'Gus Tarn', phone: '555-0142' },
  ]);
  expect(await reportOn(['Name,Email,Phone', ...rows.reverse()].join('\n'))).toMatchObject({
    added: 0,
    updated: 0,
  });
});

test('a second row for one person adds its phone', async () => {
  await reportOn('Name,Email,Phone\nBea,bea@example.org,555-0141\nBea,bea@example.org,555-0142');

  expect(await listResidents(site)).toMatchObject([{ phone: '555-0141', otherPhone: '555-0142' }]);
});

// prettier-ignore
test.each([
  ['Property Address,Property City,Property Zip,Mailing Address', '4 Snow Lane,Summit,00001,"PO Box 7\nDepot, OR 00002"', '4 Snow Lane\nSummit 00001'],
  ['Property Address,City,State,Zip,Mailing Address,City,State,Zip', '4 Snow Lane,Summit,WA,00001,PO Box 7,Depot,OR,00002', '4 Snow Lane\nSummit, WA 00001'],
  ['Mailing Address,Address,Address 2,City,Mailing City,Mailing State,Mailing Zip', 'PO Box 7,4 Snow Lane,Unit 2,Summit,Depot,OR,00002', '4 Snow Lane\nUnit 2\nSummit'],
])('each address under %s is whole', async (headings, cells, propertyAddress) => {
  await reportOn(`Name,${headings}\nBea,${cells}`);

  expect(await listResidents(site)).toMatchObject([{ address: 'PO Box 7\nDepot, OR 00002', propertyAddress }]);
});

test('letters go to the property only while there is no mailing address', async () => {
  await addSubscriber(site, { email: 'bea@example.org', address: 'PO Box 7' });
  await reportOn(
    'Email,Property Address,Mailing Address\nbea@example.org,4 Snow Lane,\ncy@example.org,6 Snow Lane,same',
  );

  expect((await listResidents(site)).map(({ address }) => address)).toEqual(['PO Box 7', '6 Snow Lane']);
});

// prettier-ignore
test.each([
  ['Gus Tarn,bea@example.org', 'file', ['Gus Tarn bea@example.org']],
  ['Gus Tarn,bea@example.org', 'new', ['Bea Tarn bea@example.org', 'Gus Tarn bea@example.org']],
  ['Bea Tarn,b.tarn@example.org', 'file', ['Bea Tarn b.tarn@example.org']],
  ['Bea Tarn,b.tarn@example.org', 'list', ['Bea Tarn bea@example.org']],
])('whether %s is someone on the list is asked, and the answer "%s" is followed', async (row, answer, people) => {
  await reportOn(ROSTER);
  const file = `Name,Email\n${row}`;

  expect(await reportOn(file)).toMatchObject({ added: 0, updated: 0, skipped: [{ row: 2 }] });
  await importAnswering(file, answer);
  expect((await listResidents(site)).map(({ name, email }) => `${name} ${email}`)).toEqual(people);
});

test.each([
  ['Status', 'Active', 'Inactive'],
  ['OK to email', 'x', ''],
])('an unclear mark under "%s" is asked about once', async (heading, clear, unclear) => {
  const file = `Email,${heading}\na@example.org,${clear}\nb@example.org,${unclear}\nc@example.org,${unclear}`;

  expect(await importAnswering(file, 'paper-only')).toContain(heading);
  expect(await listStatuses()).toEqual(['subscribed', 'paper-only', 'paper-only']);
});

test('a mailbox that has left stays off while it is an open question whose it is', async () => {
  await reportOn(ROSTER);
  await reportOn('Name,Email,Unsubscribed\nBeatrix T,bea@example.org,yes');

  expect(await listResidents(site)).toMatchObject([{ name: 'Bea Tarn', status: 'unsubscribed' }]);
});
