import { addAnnouncement, addDocument, addProject, hoursFromNow, setClock } from '@cairn/tests/factories';
import { useSite } from '@cairn/tests/site';
import { describe, expect, test } from 'vitest';

const site = useSite();

const read = async () => (await site.visitor.get('/api/settings')).body;
const save = (changes) => site.board.put('/api/admin/settings', changes);

test('a resident reads what the board saved, tidied', async () => {
  await save({
    name: ' Marmot Basin ',
    email: 'Office@Example.org',
    neighbourhoods: ['Tarn', ' Scree "Top", {2} ', 'Tarn'],
  });

  expect(await read()).toMatchObject({
    name: 'Marmot Basin',
    email: 'office@example.org',
    neighbourhoods: ['Tarn', 'Scree "Top", {2}'],
  });
});

test('emptying one setting leaves the others alone', async () => {
  const { body: before } = await save({
    phone: '555-0142',
    tagline: 'Above the clouds',
    neighbourhoods: ['Tarn'],
  });
  const { body } = await save({ phone: '' });

  expect(body).toEqual({
    ...before,
    phone: null,
    phoneParts: [],
    updatedAt: body.updatedAt,
    lastPublicChange: body.updatedAt,
  });
});

test('saving over a colleague’s newer settings is refused', async () => {
  const { updatedAt } = await read();
  await save({ tagline: 'Theirs', updatedAt });

  expect((await save({ tagline: 'Mine', updatedAt })).status).toBe(409);
  expect((await read()).tagline).toBe('Theirs');
});

describe('the date of the last public change', () => {
  const lastChange = async () => (await read()).lastPublicChange;

  test('moves when a project is added, and again when it is deleted', async () => {
    const { id, createdAt } = await addProject(site);
    expect(await lastChange()).toBe(createdAt);

    await site.board.delete(`/api/admin/projects/${id}`);
    expect((await lastChange()) > createdAt).toBe(true);
  });

  test('gives away nothing of drafts and board-only documents', async () => {
    const project = await addProject(site);
    await addAnnouncement(site, { isPublished: false });
    await addDocument(site, project, { visibility: 'board' });

    expect(await lastChange()).toBe(project.createdAt);
  });

  test('moves when a scheduled announcement appears, and does not go back when it expires', async () => {
    const before = await lastChange();
    const { publishedAt, expiresAt } = await addAnnouncement(site, {
      publishedAt: hoursFromNow(1),
      expiresAt: hoursFromNow(2),
    });
    expect(await lastChange()).toBe(before);

    setClock(publishedAt);
    expect(await lastChange()).toBe(publishedAt);
    setClock(expiresAt);
    expect(await lastChange()).toBe(publishedAt);
  });
});
