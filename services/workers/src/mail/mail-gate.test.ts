import { migrate, runtimeSchema } from '@cairn/runtime';
import { ownStores } from '@cairn/tests/stores';
import { expect, test } from 'vitest';
import { gateMail, MailPausedError } from './mail-gate';
import { createSenderStore } from './mail-sender.store';

test.each(['550 5.4.5 Daily user sending limit exceeded', '554 5.2.0 Blocked'])(
  'when “%s” lifts and comes back, the mail that was tried meanwhile waits again',
  async (reply) => {
    const { database } = await ownStores();
    await migrate(database, [runtimeSchema]);
    const sender = createSenderStore(database);
    let response = reply;
    const sendMail = gateMail(sender, async () =>
      response ? { error: { command: 'DATA', response }, detail: response } : { state: 'sent' },
    );
    async function tryNow(id) {
      await sender.probeNow();
      return sendMail({ id, to: { address: `${id}@example.org` } });
    }
    for (const id of ['ann', 'bo', 'cy']) await expect(tryNow(id)).rejects.toThrow(MailPausedError);

    response = undefined;
    expect(await tryNow('ann')).toEqual({ state: 'sent' });
    expect((await sender.read()).fault).toBeNull();

    response = reply;
    await expect(tryNow('bo')).rejects.toThrow(MailPausedError);
  },
);

test.each([
  ['550 5.1.1 User unknown', 'password-link.mail'],
  ['554 5.7.1 Access denied', 'password-link.mail'],
  ['550 5.4.5 Daily user sending limit exceeded', undefined],
])('long after the end of an alert’s list got “%s”, what is tried at once is %s', async (response, type) => {
  const { database } = await ownStores();
  await migrate(database, [runtimeSchema]);
  const sender = createSenderStore(database);
  const sendMail = gateMail(sender, async () => ({
    error: { command: 'RCPT TO', response },
    detail: response,
  }));
  for (const id of ['ann', 'bo', 'cy', 'di', 'ed']) {
    await database('runtime.outbox').insert({ type: 'emergency.mail', recordId: id });
    await sender.probeNow();
    await expect(sendMail({ id, to: { address: `${id}@example.org` } })).rejects.toThrow();
  }
  await database('runtime.mail_sender').update({
    tries: 20,
    triedAt: database.raw(`now() - interval '6 seconds'`),
  });
  expect(await sender.findProbe()).toBeUndefined();

  await database('runtime.outbox').insert({ type: 'password-link.mail', recordId: 'flo' });
  expect((await sender.findProbe())?.type).toBe(type);
  expect(await sender.claimProbe()).toBe(Boolean(type));
  expect(await sender.claimProbe()).toBe(false);
});
