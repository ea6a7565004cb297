import { addAnnouncement, addDocument, addProject, addUpdate } from '@cairn/tests/factories';
import { nora, useSite } from '@cairn/tests/site';
import { expect, onTestFinished, test } from 'vitest';

const site = useSite();

const historyOf = (recordId) => site.database('runtime.history').where({ recordId }).orderBy('id');
const eventsOf = (recordId) => site.database('runtime.outbox').where({ recordId }).orderBy('type');

test('history says who changed an announcement, and what it said before and after', async () => {
  const { id } = await addAnnouncement(site, { title: 'Gate code' });
  await site.board.put(`/api/admin/announcements/${id}`, { title: 'New gate code' });
  await site.board.delete(`/api/admin/announcements/${id}`);

  const by = { actorId: (await site.board.get('/api/user')).body.id, actorName: 'Nora Quill' };
  expect(await historyOf(id)).toMatchObject([
    { ...by, action: 'created', before: null, after: { title: 'Gate code' } },
    { ...by, action: 'updated', before: { title: 'Gate code' }, after: { title: 'New gate code' } },
    { ...by, action: 'deleted', before: { deletedAt: null }, after: { deletedAt: expect.any(String) } },
  ]);
});

test('a change leaves an event that can be traced to its request', async () => {
  const { body, headers } = await site.board.post('/api/admin/announcements', {
    title: 'Bears',
    content: 'Lock bins.',
  });

  expect(await eventsOf(body.id)).toMatchObject([
    { type: 'announcement.created', requestId: headers.get('X-Request-Id') },
  ]);
});

test.each(['runtime.history', 'runtime.outbox'])(
  'when %s cannot be written, nothing of the change is kept',
  async (table) => {
    const { id } = await addAnnouncement(site, { title: 'As it was' });
    await site.database.raw(
      `alter table ${table} add constraint broken check ("recordId" <> '${id}') not valid`,
    );
    onTestFinished(() => site.database.raw(`alter table ${table} drop constraint broken`));

    expect((await site.board.put(`/api/admin/announcements/${id}`, { title: 'Half saved' })).status).toBe(
      503,
    );
    expect((await site.board.get(`/api/admin/announcements/${id}`)).body.title).toBe('As it was');
    expect(await historyOf(id)).toMatchObject([{ action: 'created' }]);
    expect(await eventsOf(id)).toMatchObject([{ type: 'announcement.created' }]);
  },
);

test('a deleted announcement is out of reach, but its words are kept', async () => {
  const { id } = await addAnnouncement(site, { title: 'Deleted by mistake' });
  const address = `/api/admin/announcements/${id}`;

  expect((await site.board.delete(address)).status).toBe(204);
  expect((await site.board.get(address)).status).toBe(404);
  expect((await site.board.put(address, { title: 'Back' })).status).toBe(404);
  expect((await site.board.delete(address)).status).toBe(404);
  expect(await site.database('content.announcements').where({ id })).toMatchObject([
    { title: 'Deleted by mistake', deletedAt: expect.any(String) },
  ]);
});

test('history notes that an account was made, and none of its details', async () => {
  const { id } = (await site.board.get('/api/user')).body;

  expect(await historyOf(id)).toMatchObject([{ kind: 'user', action: 'created', before: null, after: null }]);
});

test('a board member’s email is not copied into history with what they write', async () => {
  const project = await addProject(site);
  await addUpdate(site, project, { title: 'Planks delivered' });
  await addDocument(site, project);

  const everything = JSON.stringify(await site.database('runtime.history'));
  expect(everything).toContain('Planks delivered');
  expect(everything).not.toContain(nora.email);
});
