import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { canSignIn, ida, isSignedIn, linkIn, useLink } from '@cairn/tests/accounts';
import { createClient } from '@cairn/tests/client';
import { newMachine } from '@cairn/tests/command';
import { siteWithMail } from '@cairn/tests/mail';
import { nora } from '@cairn/tests/site';
import { expect, test } from 'vitest';

const linkFrom = ({ output }) => linkIn({ text: output });

test('an account added while the site is stopped can be taken up once it runs', async () => {
  const { cairn, folder, url } = await newMachine();
  await mkdir(join(folder, 'data'));
  const added = await cairn('user add Ida@Example.org Ida Fern --role president').ended;
  await cairn('start').ready();

  expect((await useLink(createClient(url), linkFrom(added), ida.password)).status).toBe(200);
  expect(await canSignIn({ url }, ida)).toBe(true);
  expect(await cairn('user list').ended).toEqual({
    code: 0,
    output: 'ida@example.org  Administrator  President     Ida Fern\n',
  });
});

test('beside a running site it resets a password, tells the board of an account, and explains refusals', async () => {
  const { site, mail } = await siteWithMail();
  const { cairn } = await newMachine();
  const run = (words) => cairn(`user ${words}`, { DATABASE_URL: site.config.databaseUrl }).ended;

  const link = linkFrom(await run('reset NORA.quill@example.org'));
  expect(await isSignedIn(site.board)).toBe(true);
  await useLink(site.visitor, link);
  expect([await isSignedIn(site.visitor), await isSignedIn(site.board)]).toEqual([true, false]);

  expect(await run('reset ida@example.org')).toEqual({
    code: 1,
    output: 'No account has the email ida@example.org\n',
  });
  await run('add ida@example.org Ida Fern');
  expect((await mail.arrivalAt(nora.email)).text).toContain(
    'Whoever runs the site’s server added an account',
  );
  expect(await run('add ida@example.org Ida Fern')).toEqual({
    code: 1,
    output: 'An account with this email already exists\n',
  });
});

test.each([
  ['user add ida@example.org', /missing required argument 'first-name'[^]*Usage: cairn user add/],
  ['user add ida Ida Fern', /^Valid email is required\n$/],
  ['user list', /^There is no site in .*data\. Run this where the site runs/],
])('cairn %s says what is wrong, and starts nothing', async (command, output) => {
  const { cairn, folder } = await newMachine();

  expect(await cairn(command).ended).toEqual({ code: 1, output: expect.stringMatching(output) });
  expect(existsSync(join(folder, 'data'))).toBe(false);
});
