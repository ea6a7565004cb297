import { addAlert, clearAlert, updateAlert } from '@cairn/tests/alerts';
import { addAnnouncement, clearContent, hoursFromNow, setClock, titlesAt } from '@cairn/tests/factories';
import { attach } from '@cairn/tests/meetings';
import { useSite } from '@cairn/tests/site';
import { beforeEach, expect, test } from 'vitest';

const site = useSite();
beforeEach(() => clearContent(site));

const updatesOf = ({ id }) => site.visitor.get(`/api/announcements/${id}/updates`);
const bannerAt = async (client, path) =>
  /<aside aria-label="Alerts">.*?<\/aside>/s.exec((await client.get(path)).text)?.[0];

test('an alert is a banner in the first response of every page, until it is withdrawn', async () => {
  await addAnnouncement(site, { priority: 'high' });
  expect(await bannerAt(site.visitor, '/')).toBeUndefined();

  const { id } = await addAlert(site);
  for (const path of ['/', '/calendar', '/login', '/nowhere']) {
    expect(await bannerAt(site.visitor, path)).toContain('Pass closed');
  }
  expect(await bannerAt(site.board, '/admin/users')).toContain('Pass closed');

  await site.board.put(`/api/admin/announcements/${id}`, { isPublished: false });
  expect(await bannerAt(site.board, '/')).toBeUndefined();
});

test('the latest word comes first, all-clears come last, and the banner counts what it leaves out', async () => {
  const [road, , fire] = [
    await addAlert(site, { title: 'Road' }),
    await addAlert(site, { title: 'Power', priority: 'low' }),
    await addAlert(site, { title: 'Fire', category: 'general' }),
  ];
  await updateAlert(site, road, 'Still closed.');
  await clearAlert(site, fire);

  expect((await site.visitor.get('/api/alerts')).body).toMatchObject([
    { title: 'Road', text: 'Still closed.', isUpdated: true, isOver: false },
    { title: 'Power', text: 'A slide blocks both lanes.', isUpdated: false },
    { title: 'All clear: Fire', text: 'This alert is over.', isOver: true },
  ]);
  expect(await bannerAt(site.visitor, '/')).toContain('See all 3 alerts');
});

test('a drill never takes a real alert’s place on the banner', async () => {
  const [fire, drill] = [await addAlert(site, { title: 'Fire' }), await addAlert(site, { isDrill: true })];
  const ids = (await site.visitor.get('/api/alerts')).body.flatMap(({ id, isOver }) => (isOver ? [] : id));

  expect([ids[0], ids.at(-1)]).toEqual([fire.id, drill.id]);
});

test('updates are read newest first while their alert is live, and a wrong one can be deleted', async () => {
  const alert = await addAlert(site);
  await updateAlert(site, alert, 'First');
  const wrong = await updateAlert(site, alert, 'Wrong');
  await updateAlert(site, alert, 'Last');
  const other = await addAlert(site);
  expect((await site.board.delete(`/api/admin/alerts/${other.id}/updates/${wrong.id}`)).status).toBe(404);
  await site.board.delete(`/api/admin/alerts/${alert.id}/updates/${wrong.id}`);
  expect((await updatesOf(alert)).body.map(({ text }) => text)).toEqual(['Last', 'First']);

  await site.board.put(`/api/admin/announcements/${alert.id}`, { isPublished: false });
  expect((await updatesOf(alert)).status).toBe(404);
});

test('an all-clear is on the banner for half a day and readable for a week, whenever the alert was to expire', async () => {
  const alert = await addAlert(site, { expiresAt: hoursFromNow(1) });
  await clearAlert(site, alert, { text: 'Both lanes are open.' });

  setClock(hoursFromNow(11));
  expect(await titlesAt(site.visitor, '/api/alerts')).toEqual(['All clear: Pass closed']);
  setClock(hoursFromNow(2));
  expect(await titlesAt(site.visitor, '/api/alerts')).toEqual([]);
  expect((await site.visitor.get(`/announcements/${alert.id}`)).text).toContain('Both lanes are open.');
  setClock(hoursFromNow(7 * 24));
  expect(await titlesAt(site.visitor, '/api/announcements')).toEqual([]);
});

test('two all-clears at once make one, which nothing follows and which cannot be deleted', async () => {
  const alert = await addAlert(site, { title: 'W'.repeat(255) });
  const address = `/api/admin/alerts/${alert.id}`;
  const answers = await Promise.all([1, 2].map(() => site.board.post(`${address}/all-clear`, {})));
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 409]);

  expect((await site.board.post(`${address}/updates`, { text: 'Late' })).status).toBe(409);
  const { body } = await updatesOf(alert);
  expect(body).toMatchObject([{ isAllClear: true }]);
  expect((await site.board.delete(`${address}/updates/${body[0].id}`)).status).toBe(409);
  const { title } = (await site.visitor.get(`/api/announcements/${alert.id}`)).body;
  expect(title).toMatch(/^All clear: W{200,243}…$/);
});

test('only a standing alert takes an update, and the update needs words', async () => {
  const post = ({ id }, text = 'News') => site.board.post(`/api/admin/alerts/${id}/updates`, { text });

  expect((await post(await addAnnouncement(site))).status).toBe(409);
  expect((await post(await addAlert(site, { isPublished: false }))).status).toBe(409);
  expect((await post({ id: 'unknown' })).status).toBe(404);
  expect((await post(await addAlert(site), ' ')).body.fields).toEqual({ text: 'Update is required' });
});

test('one read gives all that the page of a live announcement shows, and only what the reader may see', async () => {
  const alert = await addAlert(site);
  const readPage = (client) => client.get(`/api/announcements/${alert.id}/page`);
  expect((await readPage(site.visitor)).body).toEqual({ ...alert, updates: [], documents: [] });

  const update = await updateAlert(site, alert, 'One lane is open.');
  await attach(site, 'announcements', alert, { fileName: 'map.pdf' });
  await attach(site, 'announcements', alert, { fileName: 'quote.pdf', visibility: 'board' });
  const documents = (await site.visitor.get(`/api/announcements/${alert.id}/documents`)).body;
  expect(documents).toHaveLength(1);
  expect((await readPage(site.visitor)).body).toMatchObject({ updates: [update], documents });
  expect((await readPage(site.board)).body.documents).toHaveLength(2);

  await site.board.put(`/api/admin/announcements/${alert.id}`, { isPublished: false });
  expect([(await readPage(site.visitor)).status, (await readPage(site.board)).status]).toEqual([404, 404]);
});
