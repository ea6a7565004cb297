import { administrator, permissions, routes, splitRouteKey } from '@cairn/contracts';
import { addDocument, addProject } from '@cairn/tests/factories';
import { fixtures } from '@cairn/tests/fixtures';
import { useSite } from '@cairn/tests/site';
import { describe, expect, test } from 'vitest';
import { CALL_HEADER, signCall } from '../../../services/runtime/src/http/signing';

const site = useSite();

const keysWith = (access) => Object.keys(routes).filter((key) => routes[key].access === access);
const guarded = permissions.flatMap(keysWith);

function call(client, key) {
  const { method, path } = splitRouteKey(key);
  return client.send(method, path.replace(/:\w+/g, 'unknown'), routes[key].body && { json: {} });
}

describe('who may call what', () => {
  test('these routes, and no others, are open to everyone', () => {
    const listed = [
      ...Object.values(fixtures).flatMap(({ publicRoutes }) => publicRoutes),
      'GET /api/alerts',
      'GET /api/attachments/:key',
      'GET /api/events',
      'GET /api/events/:id',
      'GET /api/events/:id/documents',
      'GET /api/events/:id/packet',
      'GET /api/events/:id/places',
      'GET /api/events/export/:id',
      'GET /api/known-problems',
      'GET /api/library',
      'GET /api/library/overview',
      'GET /api/library/packet',
      'GET /api/meeting-notes',
      'GET /api/meeting-notes/:id',
      'GET /api/meeting-notes/:id/documents',
      'GET /api/meeting-notes/:id/pdf',
      'GET /api/meeting-notes/:id/proceedings',
      'GET /api/meeting-notes/documents/:docId',
      'GET /api/meeting-years',
      'GET /api/motion-filters',
      'GET /api/motions',
      'GET /api/next-meeting',
      'GET /api/password-links',
      'GET /api/phone-alerts',
      'GET /api/requests/:id/letter',
      'GET /api/search',
      'GET /api/search/suggestions',
      'GET /api/settings',
      'GET /api/setup',
      'GET /api/upcoming-events',
      'GET /api/votes/:id/ballots',
      'GET /api/withdrawn-minutes',
      'GET /calendar.ics',
      'GET /documents/:key',
      'GET /manifest.webmanifest',
      'GET /pictures/:key',
      'GET /sitemap.xml',
      'POST /api/attachments',
      'POST /api/ballots',
      'POST /api/ballots/check',
      'POST /api/ballots/find',
      'POST /api/contact-board-member',
      'POST /api/known-problems/:id/followers',
      'POST /api/login',
      'POST /api/login/second-step',
      'POST /api/login/second-step/check',
      'POST /api/logout',
      'POST /api/owner-codes/use',
      'POST /api/owner-links',
      'POST /api/owner-links/check',
      'POST /api/owner-links/use',
      'POST /api/password-links',
      'POST /api/password-links/check',
      'POST /api/password-links/use',
      'POST /api/proxies',
      'POST /api/proxies/revoke',
      'POST /api/push-subscriptions',
      'POST /api/push-subscriptions/check',
      'POST /api/push-subscriptions/remove',
      'POST /api/requests',
      'POST /api/requests/check',
      'POST /api/requests/replies',
      'POST /api/rsvps',
      'POST /api/rsvps/change',
      'POST /api/rsvps/check',
      'POST /api/rsvps/withdraw',
      'POST /api/setup',
      'POST /api/subscriptions',
      'POST /api/subscriptions/change',
      'POST /api/subscriptions/check',
      'POST /api/subscriptions/confirm',
      'POST /api/subscriptions/unsubscribe',
      'POST /api/text-alerts',
      'POST /api/text-alerts/confirm',
      'POST /api/twilio/deliveries/:id',
      'POST /api/twilio/messages',
      'PUT /api/uploads/:key',
    ];
    expect(keysWith('public').sort()).toEqual(listed.sort());
  });

  test.each(guarded)('%s asks a visitor to sign in', async (key) => {
    expect(await call(site.visitor, key)).toMatchObject({
      status: 401,
      body: { message: 'Please sign in to continue' },
    });
  });

  test('a service refuses an account that has every permission but the one that a route names', async () => {
    const actor = (await site.board.get('/api/user')).body;
    const statuses = {};
    for (const key of guarded.filter((key) => routes[key].service !== 'gateway')) {
      const { method, path } = splitRouteKey(key);
      const others = permissions.filter((permission) => permission !== routes[key].access);
      const caller = { actor, audience: 'board', permissions: others };
      const { status } = await site.services.send({ method, url: path.replace(/:\w+/g, 'unknown') }, caller);
      statuses[status] = [...(statuses[status] ?? []), key];
    }
    expect(statuses).toEqual({ 403: expect.arrayContaining(['POST /api/admin/projects']) });
  });

  test('being signed in shows nothing more: only the audience does', async () => {
    const project = await addProject(site);
    await addDocument(site, project, { visibility: 'board' });
    const actor = (await site.board.get('/api/user')).body;
    const count = async (viewer) => {
      const api = site.services.as({ actor, permissions, ...viewer });
      return (await api('GET /api/projects/:id/documents', { params: { id: project.id } })).total;
    };
    expect([await count({}), await count({ audience: 'owners' }), await count(administrator)]).toEqual([
      0, 0, 1,
    ]);
  });

  test.each(keysWith('internal'))('%s cannot be reached from outside, even by the board', async (key) => {
    const { method, path } = splitRouteKey(key);
    const { id } = (await site.board.get('/api/user')).body;

    // The pages refuse a PUT or DELETE in JSON, and answer the rest with HTML. No service does either.
    const { status, body } = await site.board.send(method, path.replace(':id', id));
    expect([status, body?.message]).toEqual([
      404,
      ['PUT', 'DELETE'].includes(method) ? 'There is nothing at this address' : undefined,
    ]);
  });

  test('a service call header from outside counts for nothing, even when truly signed', async () => {
    const { objectPath } = await addDocument(site, await addProject(site), { visibility: 'board' });
    const actor = (await site.board.get('/api/user')).body;
    const statusOf = async (url) => {
      const header = signCall(site.config.secret, { method: 'GET', url }, { ...administrator, actor });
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
