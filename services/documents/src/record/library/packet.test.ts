import { get } from 'node:http';
import { created } from '@cairn/tests/factories';
import { addToLibrary, daysAgo } from '@cairn/tests/library';
import { addMeeting, attach } from '@cairn/tests/meetings';
import { ownSite } from '@cairn/tests/site';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';

const PACKET = '/api/library/packet';
const text = (bytes) => ({ fileName: 'file.txt', bytes });

test('a buyer gets what is in force and a year of approved minutes, and nothing else, whoever asks', async () => {
  const site = await ownSite();
  expect((await site.visitor.get(PACKET)).status).toBe(404);

  const { id: versionOf } = await addToLibrary(site, text('old bylaws'));
  await addToLibrary(site, { versionOf, effectiveOn: '2015-01-01', ...text('bylaws in force') });
  await addToLibrary(site, { versionOf, effectiveOn: daysAgo(-30), ...text('next bylaws') });
  for (const bytes of ['dogs', 'cats'])
    await addToLibrary(site, { title: '../Niños: pets', kind: 'rules', ...text(bytes) });
  await addToLibrary(site, { title: 'Hush', kind: 'rules', visibility: 'board' });
  await addToLibrary(site, { title: 'Budget', kind: 'budget' });

  const meeting = (title, days, fields) =>
    addMeeting(site, {
      title,
      meetingDate: daysAgo(days),
      state: 'approved',
      approvedOn: daysAgo(1),
      ...fields,
    });
  await meeting('Typed', 10, { content: 'We met.' });
  const filed = await meeting('Filed', 20);
  await attach(site, 'meeting-notes', filed, { category: 'minutes', ...text('signed minutes') });
  await attach(site, 'meeting-notes', filed, { visibility: 'board', ...text('hush') });
  const amended = await meeting('Amended', 30);
  await attach(site, 'meeting-notes', amended, { category: 'minutes', ...text('as approved') });
  const amendment = { text: 'It was $40.', reason: 'A slip', amendedOn: daysAgo(0) };
  await created(site.board.post(`/api/admin/meeting-notes/${amended.id}/amendments`, amendment));
  await meeting('Hush', 10, { visibility: 'board' });
  await meeting('Long ago', 400);
  await meeting('Draft', 10, { state: 'draft', approvedOn: null });

  const { bytes, headers } = await site.board.get(PACKET);
  const files = Object.entries(unzipSync(bytes)).map(([path, file]) => [path, Buffer.from(file).toString()]);
  const pdf = expect.stringMatching(/^%PDF/);
  expect(headers.get('Content-Disposition')).toMatch(/^attachment.*packet.*\.zip/);
  expect(Object.fromEntries(files)).toEqual({
    'Read me.txt': expect.stringContaining('Bylaws: a new version takes effect on'),
    'Governing documents/2015-01-01 Bylaws.txt': 'bylaws in force',
    'Governing documents/2001-05-01 .. Niños pets.txt': 'dogs',
    'Governing documents/2001-05-01 .. Niños pets (2).txt': 'cats',
    [`Approved minutes/${daysAgo(10)} Typed.pdf`]: pdf,
    [`Approved minutes/${daysAgo(20)} Filed.txt`]: 'signed minutes',
    [`Approved minutes/${daysAgo(30)} Amended.txt`]: 'as approved',
    [`Approved minutes/${daysAgo(30)} Amended.pdf`]: pdf,
  });
});

test('eight packets go out at once, two of them to one network, which gets ten an hour', async () => {
  const site = await ownSite({ settings: { TRUST_PROXY: '1' } });
  await addToLibrary(site, text('Large enough to fill every buffer on the way.\n'.repeat(900_000)));
  const from = (host) => ({ 'X-Forwarded-For': `192.0.2.${host}` });
  const begin = (host) =>
    new Promise((resolve) => get(new URL(PACKET, site.url), { agent: false, headers: from(host) }, resolve));
  const refusal = async (host) => (await site.visitor.get(PACKET, from(host))).body?.message;

  const unread = await Promise.all([1, 1].map(begin));
  expect(await refusal(1)).toMatch(/^This is already being downloaded from here/);
  unread.push(...(await Promise.all([2, 2, 3, 3, 4, 4].map(begin))));
  expect(unread.map(({ statusCode }) => statusCode)).toEqual(Array(8).fill(200));
  expect(await refusal(5)).toMatch(/^Many people are downloading/);
  expect((await site.visitor.get('/api/library')).status).toBe(200);

  for (const answer of unread) answer.destroy();
  // Asked of the service itself, so that waiting uses up none of the ten.
  const isFree = async () =>
    (await site.services.open({ method: 'HEAD', url: PACKET }, {})).resume().statusCode;
  await expect.poll(isFree).toBe(200);
  for (let begun = 2; begun < 10; begun += 1)
    await expect
      .poll(async () => (await site.visitor.send('HEAD', PACKET, { headers: from(1) })).status)
      .toBe(200);
  expect(await refusal(1)).toMatch(/^The packet has been downloaded too often/);
});
