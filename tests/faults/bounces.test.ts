import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { addAlert } from '../harness/alerts';
import { sendMessage } from '../harness/board';
import { postfix, toReturned } from '../harness/bounces';
import { createClient } from '../harness/client';
import { findDovecot, openMailbox } from '../harness/dovecot';
import { makeCertificate } from '../harness/mail';
import { addSubscriber } from '../harness/subscribers';
import { startTogether, useSite } from './sites';

const PATH = '/api/admin/bounce-mailbox';

const site = useSite(async (teardown) => {
  const program = await findDovecot(console.log);
  if (!program) return {};
  const mailbox = await openMailbox(program, { certificate: makeCertificate() });
  teardown.add(mailbox.close);
  return { mailbox, ...(await startTogether(teardown, { certificateFile: mailbox.certificateFile })) };
});

test('a mailbox that hangs delays no mail, shows in Site Health, and loses no bounce', async ({ skip }) => {
  const { board, mail, mailbox, cairn } = site;
  if (!mailbox) skip('Dovecot could not be had');
  const findFinding = async () =>
    (await board.get('/api/admin/health')).body.findings.find(({ topic }) => topic === 'bounces');
  const silent = createServer((socket) => socket.on('error', () => undefined)).listen(0, '127.0.0.1');
  onTestFinished(() => void silent.close());
  await once(silent, 'listening');
  await board.put('/api/admin/settings', { email: 'office@example.org' });
  const ada = await addSubscriber(site);

  const isHanging = once(silent, 'connection');
  await board.put(PATH, mailbox.details({ port: silent.address().port }));
  await isHanging;
  await addAlert(site, { notify: true });
  await sendMessage({ visitor: createClient(cairn.url) });
  const [alert] = await Promise.all([mail.arrivalAt(ada.email), mail.arrivalAt('office@example.org')]);
  // They came while the check was still waiting.
  expect((await board.get(PATH)).body).toMatchObject({ isChecking: true, problem: null });
  await expect
    .poll(findFinding)
    .toMatchObject({ state: 'warning', summary: expect.stringContaining('does not answer') });

  await mailbox.deliver([postfix(toReturned(alert))]);
  for (const secure of [{ security: 'tls', port: mailbox.tlsPort }, { security: 'starttls' }]) {
    await board.put(PATH, mailbox.details(secure));
    await expect.poll(findFinding).toMatchObject({ state: 'ok' });
  }
  expect((await board.get(`/api/admin/subscribers/${ada.id}`)).body.status).toBe('refused');

  // The certificate is for 127.0.0.1 alone.
  await board.put(PATH, mailbox.details({ host: 'localhost', security: 'tls', port: mailbox.tlsPort }));
  await expect.poll(async () => (await findFinding()).summary).toContain('is for another name');
  expect(cairn.output).not.toContain(mailbox.password);
});
