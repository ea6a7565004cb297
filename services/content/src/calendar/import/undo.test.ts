import { buildCalendar, listEvents, importFile, getLocalStarts, vevent } from '@cairn/tests/calendar';
import { runJob } from '@cairn/tests/jobs';
import { attach } from '@cairn/tests/meetings';
import { answer, listGuests, useRsvpSite } from '@cairn/tests/rsvps';
import { expect, test } from 'vitest';

const { site, newMail } = useRsvpSite();

const FILE = buildCalendar(
  vevent('UID:yoga\nSUMMARY:Yoga\nDTSTART:20310603T190000\nRRULE:FREQ=WEEKLY;COUNT=3'),
  vevent('UID:fair\nSUMMARY:Fair\nDTSTART:20310704T100000'),
  vevent('UID:walk\nSUMMARY:Walk\nDTSTART:20310705T100000'),
);

const bringIn = async (file) => (await importFile(site, file)).body.importId;
const undo = (id) => site.board.post(`/api/admin/imports/${id}/undo`);
const keptBy = async (id) => (await undo(id)).body.kept.map(({ title, reason }) => `${title}: ${reason}`);
const edit = ({ id }, fields) => site.board.put(`/api/admin/events/${id}`, fields);
const shown = async () => (await listEvents(site)).map(({ updatedAt, ...event }) => event);
const newest = async () => (await site.board.get('/api/admin/imports?limit=1')).body[0];

test('an import is listed, is undone whole however often that is pressed, and can be made again', async () => {
  expect((await importFile(site, FILE, '?dryRun=true')).body.importId).toBeNull();
  const id = await bringIn(FILE);
  expect(await bringIn(FILE)).toBeNull();
  expect(await newest()).toMatchObject({ id, kind: 'events', added: 5, undoneAt: null, canUndo: true });

  expect(await Promise.all([keptBy(id), keptBy(id)])).toEqual([[], []]);
  expect(await listEvents(site)).toEqual([]);
  expect(await newest()).toMatchObject({ id, undoneBy: expect.stringContaining('Nora'), canUndo: false });

  await bringIn(FILE);
  expect(await keptBy(id)).toEqual([]);
  expect(await listEvents(site)).toHaveLength(5);
});

test('what an import moved, cancelled or took down is put back under the same ids, one import after another', async () => {
  const first = await bringIn(FILE);
  const before = await shown();
  const changed = FILE.replace('WEEKLY;COUNT=3', 'DAILY;COUNT=2\r\nSTATUS:CANCELLED')
    .replace('20310704', '20310804')
    .replace('SUMMARY:Walk', 'CLASS:PRIVATE');
  const second = await bringIn(changed);
  const after = await shown();
  expect(getLocalStarts(after)).toEqual(['2031-06-03 19:00', '2031-06-04 19:00', '2031-08-04 10:00']);

  expect(await keptBy(second)).toEqual([]);
  expect(await shown()).toEqual(before);
  const third = await bringIn(changed);
  expect(await shown()).toEqual(after);

  expect(await keptBy(first)).toHaveLength(3);
  expect(await keptBy(third)).toEqual([]);
  expect(await keptBy(first)).toEqual([]);
  expect(await listEvents(site)).toEqual([]);
});

test('what was edited, or given a document or an agenda, is kept and named', async () => {
  const id = await bringIn(FILE + buildCalendar(vevent('UID:sale\nSUMMARY:Sale\nDTSTART:20310706')));
  const [, yoga, , fair, walk] = await listEvents(site);
  await edit(yoga, { agenda: 'Breathing' });
  await edit(fair, { location: 'Meadow' });
  await attach(site, 'events', walk);

  const kept = await keptBy(id);
  expect(kept).toEqual([
    expect.stringMatching(/^Fair: It has been changed/),
    expect.stringMatching(/^Walk: A document/),
    expect.stringMatching(/^Yoga: An agenda/),
  ]);
  expect(await keptBy(id)).toEqual(kept);
  expect((await listEvents(site)).map(({ title }) => title)).toEqual([
    'Yoga',
    'Yoga',
    'Yoga',
    'Fair',
    'Walk',
  ]);
});

test('an event that people are coming to stays as they were told, and nobody is mailed', async () => {
  await bringIn(FILE);
  const [fair, walk] = (await listEvents(site)).slice(3);
  for (const event of [fair, walk]) await edit(event, { rsvpRequired: true });
  const id = await bringIn(
    FILE.replace('20310704T10', '20310704T14').replace('SUMMARY:Walk', 'SUMMARY:Hike'),
  );
  for (const event of [fair, walk]) await answer(site, event);
  expect(await newMail()).toHaveLength(2);

  expect(await keptBy(id)).toEqual([expect.stringMatching(/^Fair: People have sent RSVPs/)]);
  const events = (await listEvents(site)).slice(3);
  expect([getLocalStarts(events)[0], events[1].title]).toEqual(['2031-07-04 14:00', 'Walk']);
  expect(await listGuests(site, walk)).toHaveLength(1);
  expect(await newMail()).toEqual([]);
});

test('filling a series ahead is no edit, and an import is forgotten after 30 days', async () => {
  const id = await bringIn(FILE.replace(';COUNT=3', ''));
  await site
    .database('content.event_series')
    .whereNotNull('filledThrough')
    .update({ filledThrough: '2020-01-01' });
  await runJob(site, 'calendar.fill');
  expect(await keptBy(id)).toEqual([]);

  const old = await bringIn(FILE);
  await site.database('content.imports').where({ id: old }).update({ importedAt: '2020-01-01' });
  await runJob(site, 'bin.empty');
  expect([(await undo(old)).status, (await undo(id)).status]).toEqual([404, 200]);
});
