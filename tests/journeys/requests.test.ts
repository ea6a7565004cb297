import { signInWith } from '@cairn/tests/accounts';
import { expectAccessible, fillIn, follow, open, PHONE, press, see, visit } from '@cairn/tests/browser';
import { realPdf } from '@cairn/tests/factories';
import { siteWithMail } from '@cairn/tests/mail';
import { addOwner } from '@cairn/tests/owners';
import { textOfPdf } from '@cairn/tests/pdf';
import { realJpeg } from '@cairn/tests/pictures';
import {
  addRequest,
  enterRequest,
  getRequest,
  listRequests,
  publishProblem,
  reply,
  requestLinkIn,
} from '@cairn/tests/requests';
import { ownSite } from '@cairn/tests/site';
import { describe, expect, test } from 'vitest';

const choose = (page, name, buffer) =>
  page.getByLabel(/^Photos or PDFs/).setInputFiles({ name, mimeType: 'application/octet-stream', buffer });

describe.each([
  ['with', true],
  ['without', false],
])('%s script', (_, javaScriptEnabled) => {
  async function openPhone(site, options) {
    const page = await open(site, {
      viewport: PHONE,
      javaScriptEnabled,
      expected: [/status of 400/],
      ...options,
    });
    return { page, go: (path) => (javaScriptEnabled ? visit(page, path) : page.goto(path)) };
  }

  test('a pothole goes from the form to the contractor, gathers a neighbor, and is closed for both', async () => {
    const { site, mail } = await siteWithMail();
    const gus = await signInWith(site, 'requests');
    await site.board.put('/api/admin/request-kinds/road-and-snow', { assigneeId: gus.account.id });
    const { page, go } = await openPhone(site);
    await go('/requests');
    await follow(page, /^Road and snow/);
    await fillIn(page, {
      'Describe it': 'A deep pothole.',
      'Can a car get past': 'Barely',
      'Your name': 'Tomas Brindle',
      'Your email': 'tomas',
    });
    await choose(page, 'hole.jpg', await realJpeg());
    await press(page, 'Send Request');
    await see(page, 'Valid email is required');
    await see(page, 'hole.jpg');
    if (javaScriptEnabled) await expectAccessible(page);
    await fillIn(page, { 'Your email': 'tomas@example.net' });
    await press(page, 'Send Request');
    await see(page, 'Its number is 1001');

    const board = await open(site, { isSignedIn: true });
    await visit(board, '/admin');
    await follow(board, 'Open the Inbox');
    await follow(board, /^1001/);
    await press(board, 'Publish');
    await fillIn(board.getByRole('dialog'), { Title: 'Pothole on Larch Lane' });
    await press(board.getByRole('dialog'), 'Publish');
    await see(board, 'What Everyone Sees');

    await go('/requests');
    await follow(page, /^Me Too/);
    await fillIn(page, { 'Your name': 'Ada Lund', 'Your email': 'ada@example.net' });
    await press(page, 'Tell Me When It Is Fixed');
    await see(page, 'We will tell you when it is fixed');

    await go(requestLinkIn(await mail.arrivalAt('tomas@example.net')));
    await page.getByRole('img', { name: 'Photo: hole.jpg' }).waitFor();
    await fillIn(page, { Message: 'It is by the mailboxes.' });
    await press(page, 'Send Message');
    await see(page, 'Your message has been sent');
    expect(await page.getByLabel('Message', { exact: true }).inputValue()).toBe('');

    const contractor = await open(site, { isSignedIn: gus, viewport: PHONE });
    await visit(contractor, '/admin');
    await follow(contractor, /^1001/);
    await see(contractor, 'It is by the mailboxes.');
    const photo = contractor.getByRole('img', { name: 'Photo: hole.jpg' });
    await photo.scrollIntoViewIfNeeded();
    await expect.poll(() => photo.evaluate(({ naturalWidth }) => naturalWidth)).toBe(400);
    await contractor.getByLabel('To', { exact: true }).selectOption('everyone');
    await contractor.getByLabel('Status', { exact: true }).selectOption('closed');
    await fillIn(contractor, { Reply: 'Filled this morning.' });
    await press(contractor, 'Send Reply and Close');
    await see(contractor, 'Mailed to 2 of 2 people');

    await go(requestLinkIn(await mail.arrivalAt('ada@example.net', 2)));
    await see(page, 'Filled this morning.');
    await see(page, /^Closed$/);
    expect(await page.locator('main').innerText()).not.toMatch(/Tomas|mailboxes/);
  });

  test('a deck goes from its owner’s form to a decision, a letter and the lot', async () => {
    const { site, mail } = await siteWithMail();
    const owner = await addOwner(site);
    const { page, go } = await openPhone(site, { isSignedIn: owner });
    await go('/my-lot');
    await follow(page.locator('main'), 'Make a Request');
    await follow(page, /^Architectural review/);
    await fillIn(page, { 'Describe it': 'A deck at the back.', 'What are the size': '12 by 16, cedar' });
    await choose(page, 'plans.pdf', await realPdf());
    await press(page, 'Send Request');
    await see(page, 'Its number is 1001');

    const board = await open(site, { isSignedIn: true });
    await visit(board, '/admin/requests');
    await follow(board, /^1001/);
    await see(board, /^plans\.pdf/);
    await press(board, 'Decide');
    const dialog = board.getByRole('dialog');
    await dialog.getByLabel('Approved with conditions').check();
    await fillIn(dialog, { 'What was asked for': 'Rear deck' });
    await press(dialog, 'Record Decision');
    await see(dialog, 'Give the conditions');
    await fillIn(dialog, { Conditions: 'Stain it brown.' });
    await press(dialog, 'Record Decision');
    await see(board, 'Change Decision');
    await follow(board, new RegExp(`^Lot ${owner.lot.number}`));
    await see(board, '1001 · Rear deck');

    await go(requestLinkIn(await mail.arrivalAt(owner.person.email, 2)));
    const letter = await page.getByRole('link', { name: /^Letter to Print/ }).getAttribute('href');
    expect(await textOfPdf((await site.visitor.get(letter)).bytes)).toMatch(/Rear deck.*Stain it brown/s);
    await go('/my-lot');
    await see(page, 'Stain it brown.');
  });
});

test('a decision is withdrawn, and a second note does not go to the resident by itself', async () => {
  const site = await ownSite();
  const request = await enterRequest(site, { kind: 'architectural-review' });
  await reply(site, request, { status: 'approved' });
  const page = await open(site, { isSignedIn: true });
  await visit(page, `/admin/requests/${request.id}`);

  await press(page, 'Withdraw Decision');
  await fillIn(page, { Reasons: 'Wrong lot.' });
  await press(page.getByRole('dialog'), 'Withdraw Decision');
  await page.getByRole('button', { name: 'Decide' }).waitFor();

  await page.getByLabel('To', { exact: true }).selectOption('A note for the board only');
  for (const words of ['Ring him.', 'No answer.']) {
    await page.getByRole('textbox', { name: 'Note' }).fill(words);
    await press(page, 'Save Note');
    await see(page.getByRole('listitem'), words);
    await expect.poll(() => page.getByRole('textbox', { name: 'Note' }).inputValue()).toBe('');
  }
});

test('on a weak signal, the typing outlives a reload, and a lost answer sends neither the photo nor the request twice', async () => {
  const { site } = await siteWithMail();
  const page = await open(site, { viewport: PHONE, expected: [/ERR_FAILED/] });
  await visit(page, '/requests?kind=water');
  await fillIn(page, {
    'Describe it': 'No water.',
    'Your name': 'Tomas Brindle',
    'Your email': 'tomas@example.net',
  });
  await visit(page, '/requests?kind=water');
  await see(page, 'What you typed earlier is back');
  await choose(page, 'tap.jpg', await realJpeg());
  await choose(page, 'meter.jpg', await realJpeg());
  await page.route('**/api/requests', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await press(page, 'Send Request');
  await see(page, 'The site could not be reached');
  await press(page, 'Send Request');
  await see(page, 'Its number is 1001');

  const [request, ...others] = await listRequests(site);
  expect([others, (await getRequest(site, request)).messages[0].files.length]).toEqual([[], 2]);
  expect(await site.database('documents.files')).toHaveLength(2);
});

test('the secretary enters a phone call, merges it, and a draft for one person does not go to the other', async () => {
  const { site, mail } = await siteWithMail();
  const first = await addRequest(site);
  const page = await open(site, { isSignedIn: true });
  await visit(page, '/admin/requests');
  await press(page, 'Enter a Request');
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Kind of request').selectOption('Road and snow');
  await fillIn(dialog, {
    'What they asked for': 'The same pothole.',
    'Their name': 'Maud Pell',
    'Their email': 'maud@example.net',
  });
  await press(dialog, 'Enter Request');
  await see(page, 'Request 1002 is entered');

  await follow(page, /^1001/);
  await fillIn(page, { Reply: 'We will use your gate code.' });
  // The page must not learn of the newcomer before the reply has gone.
  const sent = page.waitForRequest('**/replies');
  await page.route(`**/api/admin/requests/${first.id}`, (route) => sent.then(() => route.continue()));
  const { problem } = await publishProblem(site, first);
  await site.visitor.post(`/api/known-problems/${problem.id}/followers`, {
    name: 'A Stranger',
    email: 'a@example.net',
  });
  await press(page, 'Send Reply');
  await see(page, 'Also Reported By (1)');
  await expect.poll(() => page.getByLabel('Reply', { exact: true }).inputValue()).toBe('');
  await fillIn(page, { Reply: 'Your dues are late too, Tomas.' });
  await press(page, 'Merge');
  await dialog.getByLabel(/^1002, from Maud Pell/).check();
  await press(dialog, 'Merge Requests');
  await see(page, 'Also Reported By (2)');
  await press(page, 'Send Reply');
  await see(page, 'Please check the form');
  await page.getByLabel('To', { exact: true }).selectOption('Only Tomas Brindle');
  await press(page, 'Send Reply');
  await mail.arrivalAt(first.email, 3);
  const replies = (await getRequest(site, first)).messages.filter(({ type }) => type === 'reply');
  expect(replies).toMatchObject([
    { copies: [{ requestId: first.id }] },
    { copies: [{ requestId: first.id }] },
  ]);
});
