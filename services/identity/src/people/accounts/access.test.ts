import { addInvitation, addUser, ida, signInDevice, signInWith, useLink } from '@cairn/tests/accounts';
import { addAlert } from '@cairn/tests/alerts';
import { createClient } from '@cairn/tests/client';
import { addAnnouncement, created } from '@cairn/tests/factories';
import { ownSite, useSite } from '@cairn/tests/site';
import { describe, expect, test } from 'vitest';

const pathOf = ({ id }) => `/api/admin/users/${id}`;
const userOf = async (client) => (await client.get('/api/user')).body;

describe('on one site', () => {
  const site = useSite();

  test('an account is an administrator unless it is given less', async () => {
    expect([(await userOf(site.board)).access, (await addUser(site)).access]).toEqual(['admin', 'admin']);
    expect((await site.board.post('/api/admin/users', { ...ida, access: 'king' })).body.fields).toEqual({
      access: 'Access must be one of: admin, board, editor, alerts, door, requests',
    });
  });

  test.each([
    ['board', ['alerts', 'announcements', 'subscribers', 'history', 'redirects', 'health', 'doors']],
    ['editor', ['alerts', 'announcements']],
    ['alerts', ['alerts']],
    ['door', ['doors']],
  ])('%s access opens only %o', async (access, expected) => {
    const client = await signInWith(site, access);
    const areas =
      'alerts announcements subscribers history redirects health backups users mail-settings doors';
    const opened = [];
    for (const area of areas.split(' ')) {
      if ((await client.get(`/api/admin/${area}`)).status !== 403) opened.push(area);
    }
    expect(opened).toEqual(expected);
  });

  test('the board sees on Site Health how backups are going', async () => {
    const findings = async (client) =>
      (await client.get('/api/admin/health')).body.findings
        .filter(({ topic }) => ['backup', 'services'].includes(topic))
        .map(({ summary }) => summary);

    expect(await findings(await signInWith(site, 'board'))).toEqual(await findings(site.board));
  });

  test('a change of access holds from the next request, on a device that is signed in', async () => {
    const phone = await signInWith(site, 'board');
    await site.board.put(pathOf(phone.account), { access: 'alerts' });

    expect((await phone.get('/api/admin/subscribers')).status).toBe(403);
    expect(await userOf(phone)).toMatchObject({ access: 'alerts', permissions: ['own-account', 'alerts'] });
  });

  test('anyone changes their own name and password, and nobody their own access', async () => {
    const driver = await signInWith(site, 'alerts');
    const password = { currentPassword: ida.password, password: 'a brand new password' };

    expect((await driver.put('/api/user', { firstName: 'Plow', access: 'alerts' })).status).toBe(200);
    expect((await driver.put('/api/user/password', password)).status).toBe(204);
    expect((await driver.put('/api/user', { access: 'admin' })).status).toBe(403);
    expect((await driver.put(pathOf(driver.account), { access: 'admin' })).status).toBe(403);
    expect((await site.board.put(pathOf(await userOf(site.board)), { access: 'board' })).status).toBe(409);
    expect(await userOf(driver)).toMatchObject({ firstName: 'Plow', access: 'alerts' });
  });

  test('an invitation gives the access that it names', async () => {
    const { id } = await addInvitation(site, { email: 'invited@example.org', access: 'editor' });
    const { url } = await created(site.board.post(`/api/admin/invitations/${id}/link`));

    expect((await useLink(createClient(site.url), url)).body.access).toBe('editor');
  });

  test('a former administrator cannot come back by an invitation that they made or copied', async () => {
    const board = await signInWith(site, 'admin');
    const invitations = [
      await addInvitation({ board }, { email: 'made@example.org' }),
      await addInvitation(site, { email: 'copied@example.org' }),
    ];
    const links = await Promise.all(
      invitations.map(({ id }) => created(board.post(`/api/admin/invitations/${id}/link`))),
    );
    await site.board.put(pathOf(board.account), { access: 'board' });

    for (const { url } of links) expect((await useLink(createClient(site.url), url)).status).toBe(404);
  });

  test('the plow driver posts, corrects, updates and clears an alert, and touches no other announcement', async () => {
    const driver = await signInWith(site, 'alerts');
    const alert = await addAlert({ board: driver });
    const edit = ({ id }, changes) => driver.put(`/api/admin/announcements/${id}`, changes);
    const ordinary = { title: 'Picnic', content: 'Saturday.', category: 'general', priority: 'normal' };
    const draft = await addAlert(site, { isPublished: false });

    const refused = [
      await driver.post('/api/admin/announcements', { ...ordinary, isPublished: true }),
      await edit(await addAnnouncement(site), { priority: 'urgent' }),
      await edit(draft, { isPublished: true }),
      await edit(alert, ordinary),
    ];
    const allowed = [
      await edit(alert, { title: 'Road closed' }),
      await driver.post(`/api/admin/alerts/${alert.id}/updates`, { text: 'One lane is open.' }),
      await driver.post(`/api/admin/alerts/${alert.id}/all-clear`, {}),
    ];
    expect(refused.map(({ status }) => status)).toEqual([403, 403, 403, 403]);
    expect(allowed.map(({ status }) => status)).toEqual([200, 201, 201]);
    expect((await site.visitor.get('/api/announcements')).text).not.toContain('Picnic');
  });
});

test('when the last two administrators demote each other at once, one is left', async () => {
  const site = await ownSite();
  const [first, second] = [await userOf(site.board), await addUser(site)];
  const idas = await signInDevice(site, ida);
  // Both are let in by the gateway, and wait here.
  const holdUp = await site.database.transaction();
  await holdUp.raw('lock table identity.users in exclusive mode');
  const changes = Promise.all([
    site.board.put(pathOf(second), { access: 'board' }),
    idas.put(pathOf(first), { access: 'board' }),
  ]);
  const waiting = () =>
    site.database('pg_locks').whereRaw(`relation = 'identity.users'::regclass and not granted`);
  await expect.poll(waiting).toHaveLength(2);
  await holdUp.commit();

  expect((await changes).map(({ status }) => status).sort()).toEqual([200, 403]);
  expect(await site.database('identity.users').where({ access: 'admin' })).toHaveLength(1);
});
