import {
  addInvitation,
  addUser,
  canSignIn,
  signInDevice,
  everythingIn,
  ida,
  linkIn,
  getToken,
  useLink,
} from '@cairn/tests/accounts';
import { createClient } from '@cairn/tests/client';
import { jobsDone, retryNow } from '@cairn/tests/jobs';
import { siteWithMail } from '@cairn/tests/mail';
import { nora, ownSite } from '@cairn/tests/site';
import { expect, test } from 'vitest';
import { createRescue } from '../rescue/rescue';

const PATH = '/api/admin/invitations';
const pending = async ({ board }) => (await board.get(PATH)).body;
const copyLink = async (client, { id }) => (await client.post(`${PATH}/${id}/link`)).body.url;
const statusAt = async (site, link) => (await site.visitor.get(link)).status;

test('an invitation survives a mail filter, makes one account, and the board is told', async () => {
  const { site, mail } = await siteWithMail();
  await addInvitation(site, { role: 'treasurer' });
  const invitation = await mail.arrivalAt(ida.email);
  const link = linkIn(invitation);
  expect(invitation.text).toContain('Nora Quill has invited you');
  await expect.poll(() => pending(site)).toMatchObject([{ delivery: 'sent', expiresAt: expect.any(String) }]);
  expect(await everythingIn(site, ['identity', 'runtime'])).not.toContain(getToken(link));
  expect(await canSignIn(site, ida)).toBe(false);

  await site.visitor.send('HEAD', link);
  expect((await site.visitor.get(link)).text).toContain('Welcome, Ida');
  const devices = [createClient(site.url), createClient(site.url)];
  const uses = await Promise.all(devices.map((device) => useLink(device, link, ida.password)));

  expect(uses.map(({ status }) => status).sort()).toEqual([200, 404]);
  expect((await (await signInDevice(site, ida)).get('/api/user')).body.role).toBe('treasurer');
  expect(await pending(site)).toEqual([]);
  expect((await mail.arrivalAt(nora.email)).text).toContain(
    'Ida Fern (ida@example.org) accepted an invitation from Nora Quill',
  );
});

test('a refused invitation says so and can be sent again, which spoils no earlier link', async () => {
  const { site, mail } = await siteWithMail();
  mail.refusals[ida.email] = 550;
  const invitation = await addInvitation(site);
  await expect.poll(() => pending(site)).toMatchObject([{ delivery: 'refused' }]);
  const copied = await copyLink(site.board, invitation);

  mail.refusals = {};
  await site.board.post(`${PATH}/${invitation.id}/mail`);
  const mailed = linkIn(await mail.arrivalAt(ida.email));

  expect((await useLink(createClient(site.url), copied)).status).toBe(200);
  expect(await statusAt(site, mailed)).toBe(404);
});

test('an invitation that the mail server cannot take is shown as delayed, and arrives once', async () => {
  const { site, mail } = await siteWithMail();
  await mail.stop();
  const { id } = await addInvitation(site);
  await expect.poll(() => pending(site)).toMatchObject([{ delivery: 'delayed' }]);
  await site.board.post(`${PATH}/${id}/mail`);
  await mail.start();
  await retryNow(site);
  await jobsDone(site, 'invitation.mail');

  expect(await pending(site)).toMatchObject([{ delivery: 'sent' }]);
  expect(mail.received).toHaveLength(1);
});

test('with no mail server the list says so, and a copied link works for a week', async () => {
  const site = await ownSite();
  const link = await copyLink(site.board, await addInvitation(site));
  await jobsDone(site, 'invitation.mail');
  const age = (by) =>
    site.database.raw('update identity.password_links set "expiresAt" = "expiresAt" - ?::interval', [by]);

  await age('167 hours');
  expect(await statusAt(site, link)).toBe(200);
  await age('1 hour');
  expect(await statusAt(site, link)).toBe(404);
  expect(await pending(site)).toMatchObject([{ delivery: 'saved', expiresAt: null }]);
});

test('nobody is invited twice, or once they have an account', async () => {
  const site = await ownSite();
  const link = await copyLink(site.board, await addInvitation(site, { byMail: false }));
  const invite = async (email) => (await site.board.post(PATH, { ...ida, email })).body.fields.email;

  expect(await invite(' IDA@example.org')).toMatch(/already been invited/);
  expect(await invite(nora.email)).toBe('An account with this email already exists');

  await addUser(site);
  expect([await pending(site), await statusAt(site, link)]).toEqual([[], 404]);
});

test('withdrawing an invitation ends its links', async () => {
  const site = await ownSite();
  const invitation = await addInvitation(site, { byMail: false });
  const link = await copyLink(site.board, invitation);

  expect((await site.board.delete(`${PATH}/${invitation.id}`)).status).toBe(204);
  expect((await useLink(site.visitor, link)).status).toBe(404);
  expect((await site.board.post(`${PATH}/${invitation.id}/mail`)).status).toBe(404);
  expect(await everythingIn(site, ['identity', 'runtime'])).not.toContain(ida.email);
});

test.each([
  ['is removed', (board, path) => board.delete(path), 1],
  ['is given a new password', (board, path) => board.put(path, { password: 'one that they do not know' }), 2],
])('someone who %s keeps no invitation as a way back in', async (_, shutOut, stillListed) => {
  const site = await ownSite();
  const { id } = await addUser(site);
  const idas = await signInDevice(site, ida);
  const byIda = await addInvitation({ board: idas }, { email: 'ida.again@example.org' });
  const byNora = await addInvitation(site, { email: 'olav@example.org' });
  const links = [
    await copyLink(idas, byIda),
    await copyLink(idas, byNora),
    await copyLink(site.board, byNora),
  ];
  await shutOut(site.board, `/api/admin/users/${id}`);

  expect(await Promise.all(links.map((link) => statusAt(site, link)))).toEqual([404, 404, 200]);
  expect(await pending(site)).toHaveLength(stillListed);
});

test('invitations outlast their sender’s own new password, and the sender hears what became of each', async () => {
  const { site, mail } = await siteWithMail();
  const { id } = await addUser(site);
  const idas = await signInDevice(site, ida);
  const olav = { firstName: 'Olav', email: 'olav@example.org', byMail: false };
  const link = await copyLink(idas, await addInvitation({ board: idas }, olav));
  async function noticesAboutOlav() {
    await jobsDone(site, 'account-notice.mail');
    return mail.received
      .filter(({ text }) => text.includes(olav.email))
      .map(({ to, subject }) => [to.value[0].address, subject]);
  }

  await idas.put('/api/user/password', { currentPassword: ida.password, password: 'her second password' });
  expect(await statusAt(site, link)).toBe(200);
  const reset = (await createRescue(site.database, site.url).reset(ida.email)).link;
  expect((await useLink(createClient(site.url), reset)).status).toBe(200);
  expect(await statusAt(site, link)).toBe(200);
  const stillWorks = [ida.email, 'Your invitation to Olav Fern still works'];
  expect(await noticesAboutOlav()).toEqual([stillWorks, stillWorks]);

  await site.board.put(`/api/admin/users/${id}`, { password: 'one that she does not know' });
  expect(await statusAt(site, link)).toBe(404);
  expect((await noticesAboutOlav()).slice(2)).toEqual([
    [ida.email, 'Your invitation to Olav Fern must be sent again'],
  ]);
});
