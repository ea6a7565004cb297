import { migrate, runtimeSchema } from '@cairn/runtime';
import { ownStores } from '@cairn/tests/stores';
import { expect, test } from 'vitest';
import { contentSchema } from '../../schema';

const GONE = '550 5.1.1 Recipient address rejected: User unknown in virtual mailbox table';

test('an upgrade puts back the residents who were marked for a fault of the sender’s', async () => {
  const { database } = await ownStores();
  const released = Object.entries(contentSchema.migrations).filter(([name]) => name < '025');
  await migrate(database, [runtimeSchema, { name: 'content', migrations: Object.fromEntries(released) }]);
  const mailings = {
    mixed: [GONE, '550 SMTP AUTH is required', '550 Administrative prohibition', 'sent', '550 No such user'],
    run: ['sent', GONE, GONE, GONE, GONE, GONE],
    scattered: [GONE, GONE, GONE, GONE, GONE, 'sent'],
  };
  for (const [mailingId, replies] of Object.entries(mailings)) {
    await database('content.mailings').insert({ id: mailingId, kind: 'announcement', recordId: mailingId });
    for (const [n, refusal] of replies.entries()) {
      const id = `${mailingId}-${n}`;
      const ending =
        refusal === 'sent' ? { state: 'sent' } : { state: 'refused', refusal, isAddressWrong: true };
      await database('content.subscribers').insert({
        id,
        email: `${id}@example.org`,
        status: ending.refusal ? 'refused' : 'subscribed',
      });
      await database('content.deliveries').insert({
        mailingId,
        recipientId: id,
        endedAt: new Date(n * 1000),
        ...ending,
      });
    }
  }
  await database('content.subscribers').where({ id: 'mixed-2' }).update({ status: 'unsubscribed' });
  await database('content.mailings').where({ id: 'run' }).update({ isEmergency: true });

  await migrate(database, [contentSchema]);

  // An alert that has its phone mailings is not sent to phones by its next edit.
  const onPhones = database('content.mailings').whereNot({ channel: 'mail' });
  expect(await onPhones.pluck('recordId')).toEqual(['run', 'run', 'run']);

  const withStatus = (status) => database('content.subscribers').where({ status }).orderBy('id').pluck('id');
  const dead = ['mixed-0', 'mixed-4', ...[0, 1, 2, 3, 4].map((n) => `scattered-${n}`)];
  expect(await withStatus('refused')).toEqual(dead);
  expect(await withStatus('unsubscribed')).toEqual(['mixed-2']);
  const wrong = database('content.deliveries').where({ isAddressWrong: true }).orderBy('recipientId');
  expect(await wrong.pluck('recipientId')).toEqual(dead);
});
