import { routes, splitRouteKey } from '@cairn/contracts';
import { migrate } from '@cairn/runtime';
import { addAlert, clearAlert } from '@cairn/tests/alerts';
import { addMember, sendMessage } from '@cairn/tests/board';
import { addAnnouncement, addEvent, addProject, hoursFromNow, setClock } from '@cairn/tests/factories';
import { addPage, addToLibrary } from '@cairn/tests/library';
import { addMeeting, addMotion } from '@cairn/tests/meetings';
import { addSupper } from '@cairn/tests/rsvps';
import { nora, useSite } from '@cairn/tests/site';
import { listStatements } from '@cairn/tests/stores';
import { beforeAll, expect, test } from 'vitest';
import { contentSchema } from '../../schema';

const site = useSite();
const readVersion = () => site.services.as({})('GET /internal/public-version');
let project, addresses;

// Something of each kind, and of each kind that the clock changes.
beforeAll(async () => {
  await site.stopWorkers();
  project = await addProject(site);
  const meeting = await addMeeting(site);
  const alert = await addAlert(site);
  await clearAlert(site, alert);
  await addMotion(site, meeting);
  await site.board.post('/api/admin/conditions', {
    name: 'Gate',
    choices: 'Open',
    value: 'Open',
    hoursCurrent: 3,
  });
  await Promise.all([addMember, addToLibrary, addPage].map((add) => add(site)));
  const records = {
    announcements: await addAnnouncement(site, { publishedAt: hoursFromNow(2), expiresAt: hoursFromNow(5) }),
    events: await addSupper(site, { eventDate: hoursFromNow(7), endDate: hoursFromNow(9) }),
    projects: project,
    'meeting-notes': meeting,
  };
  await addEvent(site, {
    title: 'Road walk',
    eventType: 'board-meeting',
    eventDate: hoursFromNow(-300),
    isRecurring: true,
    recurrencePattern: 'custom',
    recurrenceRule: 'FREQ=DAILY;COUNT=30',
  });
  addresses = Object.entries(routes)
    .filter(
      ([key, { access, service, stream }]) =>
        key.startsWith('GET') && access === 'public' && service === 'content' && !stream,
    )
    .map(([key]) => splitRouteKey(key).path)
    .map((path) => path.replace(':id', records[path.split('/')[2]]?.id ?? 'unknown'))
    .concat(
      '/api/search?q=road',
      '/api/next-meeting',
      '/api/events?when=now',
      '/api/events?when=upcoming',
      '/internal/status',
    );
});

/** Straight from the service, with no cache between. */
async function readEverything() {
  const answers = {};
  for (const url of addresses) answers[url] = await site.services.send({ method: 'GET', url }, {});
  return answers;
}

test('nothing that a resident can read changes before the moment that the version names', async () => {
  const end = hoursFromNow(30);
  const seen = new Set();
  for (let now = new Date().toISOString(); now < end;) {
    setClock(now);
    const { nextChangeAt } = await readVersion();
    const first = await readEverything();
    setClock(Date.parse(nextChangeAt) - 1);

    expect(await readEverything()).toEqual(first);
    seen.add(JSON.stringify(first));
    now = nextChangeAt;
  }
  expect(seen.size).toBeGreaterThan(6);
});

test('no public read touches a private table', async () => {
  const sql = (await listStatements(readEverything)).join(' ').replaceAll('"', '');

  const tables = new Set(sql.match(/(?<=content\.)\w+/g));
  expect(tables).toContain('announcements');
  expect(contentSchema.privateTables.filter((table) => tables.has(table))).toEqual([]);
});

test('a sign-in, a message, a change that is undone and one that changes nothing all leave it alone', async () => {
  const before = await readVersion();
  expect((await site.board.post('/api/login', nora)).status).toBe(200);
  expect((await sendMessage(site)).status).toBeLessThan(300);
  await site.database('content.projects').update({ title: project.title });
  const transaction = await site.database.transaction();
  await transaction('content.projects').update({ title: 'Undone' });
  await transaction.rollback();

  expect(await readVersion()).toEqual(before);
});

test('it changes with each commit, even of a write that began before the last one', async () => {
  const versions = [await readVersion()];
  const slow = await site.database.transaction();
  await slow('content.projects').update({ title: 'Begun first' });
  await addAnnouncement(site);
  versions.push(await readVersion());
  await slow.commit();
  versions.push(await readVersion());
  await addAnnouncement(site);

  expect(new Set(versions.map(({ version }) => version)).size).toBe(3);
  expect(await site.database('runtime.public_changes')).toHaveLength(1);
});

test('a new table is watched without being listed', async () => {
  const migrations = { ...contentSchema.migrations, '900-trails': 'create table content.trails (name text)' };
  await migrate(site.database, [{ ...contentSchema, migrations }]);
  const { version } = await readVersion();
  await site.database('content.trails').insert({ name: 'Ridge' });

  expect((await readVersion()).version).not.toBe(version);
});
