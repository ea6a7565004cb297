import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { sendMessage, whenDelivery } from '../harness/board';
import { createClient } from '../harness/client';
import { startTogether, useSite } from './sites';

const site = useSite(startTogether, {});

test('a mail server that takes 35 seconds to accept a mail gets it once', async () => {
  await site.board.put('/api/admin/settings', { email: 'office@example.org' });
  const release = site.mail.holdAnswers();
  await sendMessage({ visitor: createClient(site.cairn.url) });
  await expect.poll(() => site.mail.keptWaiting).toBe(1);

  await sleep(35_000);
  release();

  await whenDelivery(site, 'sent');
  expect(site.mail.received).toHaveLength(1);
});
