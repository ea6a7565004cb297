import { addUser, ida } from '@cairn/tests/accounts';
import { jobsDone, retryNow } from '@cairn/tests/jobs';
import { siteWithMail } from '@cairn/tests/mail';
import { nora } from '@cairn/tests/site';
import { expect, test } from 'vitest';

const JOB = 'account-notice.mail';

test('everyone hears who added and who removed an account, its owner too', async () => {
  const { site, mail } = await siteWithMail();
  const { id } = await addUser(site);

  expect(await mail.arrivalAt(nora.email)).toMatchObject({
    subject: 'Account added: Ida Fern',
    text: expect.stringContaining('Nora Quill added an account for Ida Fern (ida@example.org)'),
  });
  const welcome = await mail.arrivalAt(ida.email);
  expect(welcome.text).toContain('Nora Quill made an account for you');
  expect(welcome.text).not.toContain(ida.password);

  await site.board.delete(`/api/admin/users/${id}`);
  expect((await mail.arrivalAt(nora.email, 2)).text).toContain('Nora Quill removed the account of Ida Fern');
  expect((await mail.arrivalAt(ida.email, 2)).subject).toBe('Your account was removed');
});

test('everyone hears when an account is given another password or email, its old address too', async () => {
  const { site, mail } = await siteWithMail();
  const { id } = await addUser(site);
  await jobsDone(site, JOB);

  await site.board.put(`/api/admin/users/${id}`, { password: 'chosen by somebody else' });
  expect((await mail.arrivalAt(ida.email, 2)).subject).toBe('Your account’s password was changed');
  await jobsDone(site, JOB);
  await site.board.put(`/api/admin/users/${id}`, { lastName: 'Moss' });
  await site.board.put(`/api/admin/users/${id}`, { email: 'other@example.org' });
  expect((await mail.arrivalAt(ida.email, 3)).subject).toBe('Your account’s email was changed');
  expect((await mail.arrivalAt(nora.email, 3)).text).toContain(
    'changed the email of the account of Ida Moss',
  );
});

test('a name stays text in the subject and the body', async () => {
  const { site, mail } = await siteWithMail();
  await addUser(site, { firstName: '<b>Ida</b>\r\nBcc: spy@example.org' });
  const { subject, html } = await mail.arrivalAt(nora.email);
  await jobsDone(site, JOB);

  expect(subject).toBe('Account added: <b>Ida</b> Bcc: spy@example.org Fern');
  expect(html).not.toContain('<b>');
  expect(mail.received.flatMap(({ envelope }) => envelope.to).sort()).toEqual([ida.email, nora.email]);
});

test('an address that is refused, and one that fails for a while, repeat nobody’s mail', async () => {
  const { site, mail } = await siteWithMail();
  await addUser(site, { email: 'gone@example.org' });
  await addUser(site, { email: 'full@example.org' });
  await jobsDone(site, JOB);
  mail.received.length = 0;
  mail.refusals = { 'gone@example.org': 550, 'full@example.org': 452 };

  await addUser(site);
  await expect.poll(() => site.database('runtime.outbox').whereNotNull('lastError')).toHaveLength(1);
  delete mail.refusals['full@example.org'];
  await retryNow(site);
  await jobsDone(site, JOB);

  const readers = mail.received.flatMap(({ envelope }) => envelope.to);
  expect(readers.sort()).toEqual(['full@example.org', ida.email, nora.email]);
});
