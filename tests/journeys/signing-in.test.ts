import { arriveAt, expectAccessible, fillIn, follow, open, press, see, visit } from '@cairn/tests/browser';
import { addProject } from '@cairn/tests/factories';
import { nora, ownSite, useSite } from '@cairn/tests/site';
import { expect, test } from 'vitest';

const site = useSite();

async function signIn(page, password = nora.password) {
  await fillIn(page, { Email: nora.email, Password: password });
  await press(page, 'Sign In');
}

test('a visitor who asks for an admin page signs in, lands on it, and can sign out again', async () => {
  const page = await open(site, { expected: [/status of 40[01]/] });
  await visit(page, '/admin/projects');
  await press(page, 'Sign In');
  await see(page, 'Please enter both email and password.');
  await signIn(page, 'not the password');
  await see(page, 'Login failed. Please check your credentials.');
  await expectAccessible(page);

  await signIn(page);
  await see(page, 'Project Management');

  await page.getByLabel('Your account').click();
  await see(page, nora.email);
  await expectAccessible(page);
  await press(page, 'Sign out');
  await see(page, 'Admin Login');
  expect(page.url()).toBe(`${site.url}/`);
  expect((await page.request.get(`${site.url}/api/user`)).status()).toBe(401);
});

test('signing in and out works before any script has arrived', async () => {
  const page = await open(site, { javaScriptEnabled: false, expected: [/status of 401/] });
  await page.goto('/login');
  await signIn(page, 'not the password');
  await see(page, 'Login failed. Please check your credentials.');
  expect(await page.getByLabel('Email').inputValue()).toBe(nora.email);

  await signIn(page);
  await arriveAt(page, '/admin');
  expect(await page.getByText('Loading...').count()).toBe(0);
  await page.goto(`/projects/${(await addProject(site)).id}`);
  expect(await page.locator('main button').count()).toBe(0);
  await page.getByLabel('Your account').click();
  await press(page, 'Sign out');
  await see(page, 'Admin Login');
});

test('someone whose sign-in ends mid-sentence comes back to the same form and the same words', async () => {
  const own = await ownSite();
  const page = await open(own, { isSignedIn: true, expected: [/status of 401/] });
  await visit(page, '/admin');
  await follow(page, 'Create Announcement');
  await fillIn(page, { Title: 'Half a thought', Content: 'Not to be lost.' });

  await own.board.post('/api/logout');
  await press(page, 'Save Draft');
  await see(page, 'You were signed out. Anything you had typed is kept');
  await signIn(page);

  await see(page, 'What you typed earlier is back. It has not been saved yet.');
  await press(page, 'Save Draft');
  await see(page, 'Announcement created successfully');
  expect(await own.database('content.announcements').select('title', 'content')).toEqual([
    { title: 'Half a thought', content: 'Not to be lost.' },
  ]);
});

test('signing out leaves no unsaved typing on the device', async () => {
  const page = await open(await ownSite(), { isSignedIn: true });
  await visit(page, '/admin/settings');
  await fillIn(page, { Tagline: 'A private thought' });
  await expect.poll(() => page.evaluate(() => localStorage.length)).toBe(1);

  page.on('dialog', (question) => question.accept());
  await page.getByLabel('Your account').click();
  await press(page, 'Sign out');
  await see(page, 'Admin Login');
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});
