import { routes, splitRouteKey } from '@cairn/contracts';
import { addAnnouncement, addDocument, addProject, addUpdate, realPdf, upload } from '@cairn/tests/factories';
import { useSite } from '@cairn/tests/site';
import { describe, expect, test } from 'vitest';
import { CALL_HEADER, signCall } from '../../../services/runtime/src/signing';

const site = useSite();

const keysWith = (access) => Object.keys(routes).filter((key) => routes[key].access === access);

function call(client, key, { params = {}, json = {} } = {}) {
  const { method, path } = splitRouteKey(key);
  const address = path.replace(/:(\w+)/g, (_, name) => params[name] ?? 'unknown');
  return client.send(method, address, routes[key].body && { json });
}

describe('who may call what', () => {
  test('these routes, and no others, are open to everyone', () => {
    expect(keysWith('public').sort()).toEqual([
      'GET /api/announcements',
      'GET /api/announcements/:id',
      'GET /api/project-categories',
      'GET /api/projects',
      'GET /api/projects/:id',
      'GET /api/projects/:id/documents',
      'GET /api/projects/:id/updates',
      'GET /api/settings',
      'GET /api/setup',
      'GET /documents/:key',
      'POST /api/login',
      'POST /api/logout',
      'POST /api/setup',
      'PUT /api/uploads/:key',
    ]);
  });

  test.each(keysWith(undefined))('%s asks a visitor to sign in', async (key) => {
    expect(await call(site.visitor, key)).toMatchObject({
      status: 401,
      body: { message: 'Please sign in to continue' },
    });
  });

  test.each(keysWith('internal'))('%s cannot be reached from outside, even by the board', async (key) => {
    const { method, path } = splitRouteKey(key);
    const { id } = (await site.board.get('/api/user')).body;

    // The pages refuse a PUT in JSON, and answer the rest with HTML. No service does either.
    const { status, body } = await site.board.send(method, path.replace(':id', id));
    expect([status, body?.message]).toEqual([
      404,
      method === 'PUT' ? 'There is nothing at this address' : undefined,
    ]);
  });

  test('a service call header from outside counts for nothing, even when truly signed', async () => {
    const { objectPath } = await addDocument(site, await addProject(site), { visibility: 'board' });
    const actor = (await site.board.get('/api/user')).body;
    const statusOf = async (url) => {
      const header = signCall(site.config.secret, { method: 'GET', url }, { actor });
      return (await site.visitor.get(url, { [CALL_HEADER]: header })).status;
    };

    expect(await statusOf('/api/admin/announcements')).toBe(401);
    expect(await statusOf(`/documents/${objectPath}`)).toBe(404);
  });

  test.each([
    ['GET', '/api/nothing'],
    ['PATCH', '/api/projects'],
  ])('%s %s is answered in JSON as unknown', async (method, path) => {
    expect(await site.board.send(method, path)).toMatchObject({
      status: 404,
      body: { message: 'There is nothing at this address' },
    });
  });
});

describe('answers hold what the contracts promise, and nothing more', () => {
  const answering = Object.entries(routes)
    .filter(([, { access, response, list }]) => access !== 'internal' && (response ?? list))
    .map(([key]) => key)
    .filter((key) => !['POST /api/login', 'POST /api/setup'].includes(key));

  test.each(answering)('%s', async (key) => {
    const [announcement, project] = [await addAnnouncement(site), await addProject(site)];
    const params = { id: key.includes('announcements') ? announcement.id : project.id };
    const json = {
      title: 'Culvert',
      content: 'Cleared.',
      summary: 'Short',
      description: 'Long',
      category: 'general',
      fileName: 'a.pdf',
    };
    if (key.includes('updates')) params.updateId = (await addUpdate(site, project)).id;
    if (key.includes('documents')) {
      params.docId = (await addDocument(site, project)).id;
      json.objectPath = (await upload(site, project, 'a.pdf', await realPdf())).objectPath;
    }

    const { response, list, status = 200 } = routes[key];
    const answer = await call(site.board, key, { params, json });
    expect(answer.status).toBe(status);
    // Parsing drops unknown fields, so a field too many shows as a difference.
    expect(answer.body).toEqual((response ?? list.array().min(1)).parse(answer.body));
  });
});
