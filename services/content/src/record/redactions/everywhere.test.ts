import { gunzipSync } from 'node:zlib';
import { FOUND, NAME, plantEverywhere } from '@cairn/tests/everywhere';
import { created } from '@cairn/tests/factories';
import { allJobsDone } from '@cairn/tests/jobs';
import { textOfPdf } from '@cairn/tests/pdf';
import { addressesFor, readAll } from '@cairn/tests/reads';
import { ownSite } from '@cairn/tests/site';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { kinds } from '../../domains';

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
  const { note, records } = await plantEverywhere(site);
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
