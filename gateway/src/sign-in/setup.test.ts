import { createClient } from '@cairn/tests/client';
import { ownSite } from '@cairn/tests/site';
import { expect, test } from 'vitest';
import { setupLink } from './setup-link';

async function newSite() {
  const site = await ownSite({ hasAccount: false });
  const link = setupLink(site.config);
  const form = {
    token: new URL(link).searchParams.get('token'),
    associationName: 'Marmot Basin',
    associationEmail: 'office@example.org',
    firstName: 'Ida',
    lastName: 'Fern',
    email: 'Ida@Example.org',
    password: 'crème brûlée at noon ',
  };
  return {
    ...site,
    link,
    form,
    setUp: (changes) => site.board.post('/api/setup', { ...form, ...changes }),
    settings: async () => (await site.visitor.get('/api/settings')).body,
  };
}

test('the link names the site and signs its first board member in, once', async () => {
  const { board, visitor, link, setUp, settings } = await newSite();
  expect((await visitor.get(link)).status).toBe(200);
  expect((await settings()).name).toBe('Community Association');

  expect((await setUp()).status).toBe(201);
  expect(await settings()).toMatchObject({ name: 'Marmot Basin', email: 'office@example.org' });
  expect((await board.get('/api/user')).body.email).toBe('ida@example.org');

  expect((await visitor.get(link)).status).toBe(409);
  expect((await setUp({ associationName: 'Taken over', email: 'late@example.org' })).status).toBe(409);
  expect((await settings()).name).toBe('Marmot Basin');
});

test('the password is kept as an Argon2id hash, and checked as typed on any keyboard', async () => {
  const { url, database, form, setUp } = await newSite();
  await setUp();
  const statusWith = async (password) =>
    (await createClient(url).post('/api/login', { email: form.email, password })).status;

  expect(await database('identity.users').pluck('passwordHash')).toEqual([
    expect.stringMatching(/^\$argon2id\$/),
  ]);
  expect(await statusWith(form.password)).toBe(200);
  expect(await statusWith(form.password.normalize('NFD'))).toBe(200);
  expect(await statusWith(form.password.trim())).toBe(401);
});

test('a wrong token or a poor password changes nothing, and the link still works', async () => {
  const { visitor, setUp, settings } = await newSite();

  expect((await visitor.get('/setup?token=guess')).status).toBe(403);
  expect((await setUp({ token: 'guess' })).status).toBe(403);
  expect((await setUp({ password: 'x'.repeat(11) })).body.message).toBe(
    'Password must be at least 12 characters',
  );
  expect((await setUp({ password: 'x'.repeat(257) })).body.message).toBe(
    'Password must be at most 256 characters',
  );
  expect((await settings()).name).toBe('Community Association');
  expect((await setUp()).status).toBe(201);
});

test('when several people send the form at once, only one of them leaves a mark', async () => {
  const { database, setUp, settings } = await newSite();
  const names = ['Ash', 'Birch', 'Cedar'];
  const answers = await Promise.all(
    names.map((name) => setUp({ associationName: name, email: `${name}@example.org` })),
  );
  const statuses = answers.map(({ status }) => status);

  expect(statuses.toSorted()).toEqual([201, 409, 409]);
  expect((await settings()).name).toBe(names[statuses.indexOf(201)]);
  expect(await database('runtime.history').orderBy('kind').pluck('kind')).toEqual(['settings', 'user']);
});
