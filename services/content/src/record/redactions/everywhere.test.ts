import { gunzipSync } from 'node:zlib';
import { addEvent, created } from '@cairn/tests/factories';
import { allJobsDone } from '@cairn/tests/jobs';
import { addAnnualMeeting, giveNotice } from '@cairn/tests/meeting-notices';
import { addMeeting, addMotion, approve, attach } from '@cairn/tests/meetings';
import { addFiles } from '@cairn/tests/minutes-imports';
import { addOneOfEach } from '@cairn/tests/one-of-each';
import { textOfPdf } from '@cairn/tests/pdf';
import { addressesFor, readAll } from '@cairn/tests/reads';
import { ownSite } from '@cairn/tests/site';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { kinds } from '../../domains';

const NAME = 'Ann Zyxwick';
const FOUND = /zyxwick/i;
const SPELLINGS = { url: 'https://example.org/ann-zyxwick', fileName: 'Ann_Zyxwick.pdf' };

/** An account, and the address that mail goes to, are changed on their own pages. */
const withName = (fields) =>
  Object.fromEntries(
    Object.keys(fields)
      .filter((field) => !/email$|^(first|last)Name$/i.test(field))
      .map((field) => [field, SPELLINGS[field] ?? `For ${NAME}`]),
  );

async function plant(site) {
  const post = (path, body) => site.board.post(`/api/admin/${path}`, body);
  const one = await addOneOfEach(site, withName);
  const hearing = await addAnnualMeeting(site, { agenda: `Hear ${NAME}`, location: `At ${NAME}’s` });
  const agenda = await attach(site, 'events', hearing, { fileName: 'agenda.txt', bytes: `Hear ${NAME}` });
  await giveNotice(site, hearing);
  const weekly = { isRecurring: true, recurrencePattern: 'weekly', recurrenceCount: 3 };
  await site.board.delete(
    `/api/admin/events/${(await addEvent(site, { title: NAME, ...weekly })).id}?scope=this`,
  );
  await site.board.put('/api/admin/settings', {
    governanceText: `Ask ${NAME}.`,
    email: 'ann.zyxwick@example.org',
  });
  await post('announcements/test-mail', { title: NAME, content: NAME });
  await addFiles(site, { 'Board 2018-03-13.txt': `${NAME} owes her dues.` });

  const note = await addMeeting(site, {
    eventId: hearing.id,
    content: `ANN\nZYXWICK`,
    pdfUrl: SPELLINGS.url,
  });
  await addMotion(site, note, { seconder: NAME, rollCall: [{ name: NAME, vote: 'for' }] });
  await approve(site, note);
  await created(post(`meeting-notes/${note.id}/amendments`, { text: `${NAME} paid.`, reason: NAME }));
  await created(post(`meeting-notes/${note.id}/redactions`, { words: 'grit box', reason: `${NAME} asked` }));
  return { note, records: [...Object.values(one), hearing, agenda, note].filter((record) => record?.id) };
}

/** Reads every column of every table, so a table that no kind describes cannot hide. */
async function listTablesHolding({ database }) {
  const tables = await database('pg_tables').whereNotIn('schemaname', ['pg_catalog', 'information_schema']);
  const holding = [];
  for (const name of tables.map(({ schemaname, tablename }) => `${schemaname}.${tablename}`))
    if (await database({ t: name }).whereRaw('t::text ~* ?', [FOUND.source]).first()) holding.push(name);
  const feeds = await database('content.calendar_feeds').pluck('file');
  return feeds.some((file) => FOUND.test(gunzipSync(file).toString()))
    ? [...holding, 'a stored feed']
    : holding;
}

test('a redacted name is gone from every kind of record, every table and every answer', async () => {
  const site = await ownSite();
  const { note, records } = await plant(site);
  const pdfText = async () => textOfPdf((await site.visitor.get(`/api/meeting-notes/${note.id}/pdf`)).bytes);
  await allJobsDone(site);
  expect(await listTablesHolding(site)).toEqual(
    expect.arrayContaining([
      ...kinds.map(({ table }) => table.name),
      'content.document_pages',
      'a stored feed',
    ]),
  );
  expect(await pdfText()).toMatch(FOUND);

  const path = `/api/admin/meeting-notes/${note.id}/redactions`;
  const { places = [] } = (await site.board.post(`${path}/preview`, { words: NAME })).body;
  const include = places.filter(({ isPersonal }) => isPersonal).map(({ id }) => id);
  await created(site.board.post(path, { words: NAME, reason: 'A resident’s name', include }));

  await allJobsDone(site);
  expect(await listTablesHolding(site)).toEqual([]);
  expect(places.map(({ kindLabel }) => kindLabel)).toEqual(
    expect.arrayContaining(kinds.map(({ names }) => names[0])),
  );

  const answers = await readAll(site.visitor, addressesFor(records, ['/api/search?q=ann']));
  expect(answers.filter(({ whole }) => FOUND.test(whole)).map(({ address }) => address)).toEqual([]);
  expect(await pdfText()).not.toMatch(FOUND);
  await site.board.post('/api/admin/record-export');
  await allJobsDone(site);
  const exported = unzipSync((await site.board.get('/api/admin/record-export/zip')).bytes);
  expect(
    Object.keys(exported).filter((name) => FOUND.test(name + Buffer.from(exported[name]).toString())),
  ).toEqual([]);
}, 300_000);
