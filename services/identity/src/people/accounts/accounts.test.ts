import { addUser, canSignIn, signInDevice, everythingIn, ida, isSignedIn } from '@cairn/tests/accounts';
import { addProject, addUpdate } from '@cairn/tests/factories';
import { jobsDone } from '@cairn/tests/jobs';
import { addPicture } from '@cairn/tests/pictures';
import { nora, ownSite, useSite } from '@cairn/tests/site';
import { describe, expect, test } from 'vitest';

const pathOf = ({ id }) => `/api/admin/users/${id}`;
const userOf = async (client) => (await client.get('/api/user')).body;

describe('on one site', () => {
  const site = useSite();
  let count = 0;
  async function newMember(fields = {}) {
    const person = { ...ida, email: `member${(count += 1)}@example.org`, ...fields };
    return { ...(await addUser(site, person)), password: person.password };
  }

  test('a new board member is listed last, without a password, and can sign in', async () => {
    const { password, ...user } = await newMember({ role: 'treasurer' });
    const { body: all, text } = await site.board.get('/api/admin/users');
    const page = await site.board.get('/api/admin/users?limit=1');

    expect(all.at(-1)).toEqual({ ...user, firstName: 'Ida', role: 'treasurer', profileImageUrl: null });
    expect(text).not.toMatch(/password|argon/i);
    expect([page.body, page.headers.get('X-Total-Count')]).toEqual([[all[0]], String(all.length)]);
    expect(await canSignIn(site, { ...user, password })).toBe(true);
  });

  test('an email is taken whatever its capitals and spaces', async () => {
    const email = ' Nora.Quill@Example.org ';
    const taken = { status: 409, body: { fields: { email: 'An account with this email already exists' } } };

    expect(await site.board.post('/api/admin/users', { ...ida, email })).toMatchObject(taken);
    expect(await site.board.put(pathOf(await newMember()), { email })).toMatchObject(taken);
  });

  test.each([
    [{ firstName: ' ' }, 'firstName', 'First name is required'],
    [{ email: 'ida@example.org\nBcc: x@example.org' }, 'email', 'Valid email is required'],
    [{ password: undefined }, 'password', 'Password is required for new users'],
    [{ password: 'too short' }, 'password', 'Password must be at least 12 characters'],
    [
      { role: 'king' },
      'role',
      'Role must be one of: board-member, president, treasurer, secretary, volunteer',
    ],
  ])('%o is refused by name', async (fields, name, message) => {
    const { status, body } = await site.board.post('/api/admin/users', { ...ida, ...fields });

    expect([status, body.fields]).toEqual([400, { [name]: message }]);
  });

  test('an edit with a blank password keeps the password and the sign-ins', async () => {
    const member = await newMember({ role: 'president' });
    const phone = await signInDevice(site, member);
    await site.board.put(pathOf(member), { lastName: 'Moss', password: '', credentialVersion: 9 });

    expect(await userOf(phone)).toMatchObject({ firstName: 'Ida', lastName: 'Moss', role: 'president' });
    expect(await canSignIn(site, member)).toBe(true);
  });

  test('a stale edit changes nothing, not even the password', async () => {
    const member = await newMember();
    await site.board.put(pathOf(member), { lastName: 'Moss' });
    const stale = { password: 'never to be saved', updatedAt: member.updatedAt };

    expect((await site.board.put(pathOf(member), stale)).status).toBe(409);
    expect(await canSignIn(site, member)).toBe(true);
  });

  test('a password given by someone else signs its owner out, and counts to the last space', async () => {
    const member = await newMember();
    const phone = await signInDevice(site, member);
    const password = 'it ends in a space ';
    await site.board.put(pathOf(member), { password });

    expect([await isSignedIn(phone), await isSignedIn(site.board)]).toEqual([false, true]);
    expect(await canSignIn(site, { ...member, password: password.trim() })).toBe(false);
    expect(await canSignIn(site, { ...member, password })).toBe(true);
  });

  test.each([
    ['My Account', () => '/api/user/password'],
    ['the users page', pathOf],
  ])('changing your password on %s keeps the laptop signed in, and nothing else', async (_, path) => {
    const member = await newMember();
    const [laptop, phone] = [await signInDevice(site, member), await signInDevice(site, member)];
    const copied = { Cookie: laptop.cookie };
    const password = 'a brand new password';
    await laptop.put(path(member), { currentPassword: member.password, password });

    expect([await isSignedIn(laptop), await isSignedIn(phone)]).toEqual([true, false]);
    expect((await site.visitor.get('/api/user', copied)).status).toBe(401);
    expect(await canSignIn(site, { ...member, password })).toBe(true);
  });

  test.each([{ password: 'a brand new password' }, { email: 'taken.over@example.org' }])(
    'changing your own %o on the users page needs your current password',
    async (change) => {
      const member = await newMember();
      const laptop = await signInDevice(site, member);
      const save = (fields) => laptop.put(pathOf(member), fields);

      expect((await save(change)).body.fields).toEqual({ currentPassword: 'Current password is required' });
      expect((await save({ ...change, currentPassword: 'a guess' })).body.fields).toEqual({
        currentPassword: 'That is not your current password',
      });
      expect((await save({ email: member.email.toUpperCase(), role: 'treasurer' })).status).toBe(200);
      expect(await canSignIn(site, member)).toBe(true);

      await save({ ...change, currentPassword: member.password });
      expect(await canSignIn(site, { ...member, ...change })).toBe(true);
    },
  );

  test('a wrong current password signs nobody out, and gets ten tries', async () => {
    const laptop = await signInDevice(site, await newMember());
    const change = (currentPassword) =>
      laptop.put('/api/user/password', { currentPassword, password: 'a brand new password' });

    for (const { status, body } of await Promise.all(Array.from({ length: 10 }, () => change('a guess')))) {
      expect([status, body.fields]).toEqual([400, { currentPassword: 'That is not your current password' }]);
    }
    expect((await change(ida.password)).body.message).toMatch(/^Too many wrong passwords\. Please try again/);
    expect(await isSignedIn(laptop)).toBe(true);
  });

  test('a picture must be one from this site, and can be taken off again', async () => {
    const path = pathOf(await newMember());
    const set = (profileImageUrl) => site.board.put(path, { profileImageUrl });
    const picture = await addPicture(site);

    expect((await set('https://example.org/me.jpg')).status).toBe(400);
    expect((await set(picture)).body.profileImageUrl).toBe(picture);
    expect((await set('')).body.profileImageUrl).toBeNull();
  });

  test('a removed member is out at once, what they wrote keeps their name, and their email is free', async () => {
    const member = await newMember();
    const phone = await signInDevice(site, member);
    const project = await addProject(site);
    await addUpdate({ board: phone }, project);

    expect((await site.board.delete(pathOf(member))).status).toBe(204);
    expect([await isSignedIn(phone), await canSignIn(site, member)]).toEqual([false, false]);
    expect((await site.board.delete(pathOf(member))).status).toBe(404);
    expect((await site.visitor.get(`/api/projects/${project.id}/updates`)).body).toMatchObject([
      { authorName: 'Ida', authorLastName: 'Fern' },
    ]);
    expect((await addUser(site, { email: member.email })).id).not.toBe(member.id);
  });

  test('of a removed account, only who did what and when is left', async () => {
    const member = await newMember({ lastName: 'Vanishing', email: 'vanishing@example.org' });
    await site.board.put(pathOf(member), { password: 'a brand new password' });
    await site.board.delete(pathOf(member));
    await jobsDone(site, 'account-notice.mail');

    expect(await everythingIn(site, ['identity', 'runtime'])).not.toMatch(/vanishing/i);
    expect(await everythingIn(site, ['runtime'])).not.toContain('argon2');
    expect(await site.database('runtime.history').where({ recordId: member.id }).orderBy('id')).toMatchObject(
      ['created', 'updated', 'deleted'].map((action) => ({ action, actorName: 'Nora Quill' })),
    );
  });

  test('nobody can remove their own account', async () => {
    const { status, body } = await site.board.delete(pathOf(await userOf(site.board)));

    expect([status, body.message]).toEqual([409, expect.stringContaining('cannot remove your own account')]);
    expect(await canSignIn(site, nora)).toBe(true);
  });
});

test('when the last two remove each other at once, one is left', async () => {
  const site = await ownSite();
  const [first, second] = [await userOf(site.board), await addUser(site)];
  const idas = await signInDevice(site, ida);
  // Both are let in by the gateway, and wait here.
  const holdUp = await site.database.transaction();
  await holdUp.raw('lock table identity.users in exclusive mode');
  const removals = Promise.all([site.board.delete(pathOf(second)), idas.delete(pathOf(first))]);
  const waiting = () =>
    site.database('pg_locks').whereRaw(`relation = 'identity.users'::regclass and not granted`);
  await expect.poll(waiting).toHaveLength(2);
  await holdUp.commit();

  expect((await removals).map(({ status }) => status).sort()).toEqual([204, 401]);
  expect(await site.database('identity.users')).toHaveLength(1);
});
