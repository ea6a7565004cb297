import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { openMailbox } from './mailbox.js';
import { newSite } from './running-site.js';
import { measureSpread, measureTime } from './timing.js';

const message = { senderName: 'Tomas', senderEmail: 'tomas@example.org', subject: 'Plowing' };

export async function* contactFigures() {
  const mailbox = await openMailbox();
  const site = await newSite({ SMTP_URL: mailbox.url });
  await site.start();
  try {
    async function write(run) {
      // Uneven pauses, so that the messages meet the workers at different points of their round.
      await sleep(1000 + run * 110);
      const json = { ...message, message: `When is road ${run} plowed?` };
      const send = () => site.send('/api/contact-board-member', { json, status: 201 });
      return measureTime(() => Promise.all([once(mailbox, 'mail'), send()]));
    }
    yield ['A contact message, until an SMTP server on loopback has it', await measureSpread(5, write)];
  } finally {
    await site.remove();
    mailbox.close();
  }
}
