import { on } from 'node:events';
import { openMailbox } from './mailbox.js';
import { newSite } from './running-site.js';
import { measureSpread, measureTime } from './timing.js';

const RESIDENTS = 2000;
const alert = {
  title: 'The pass is closed',
  content: 'Stay home.',
  category: 'emergency',
  isPublished: true,
  notify: true,
};

export async function* mailingFigures() {
  const mailbox = await openMailbox();
  const site = await newSite({ SMTP_URL: mailbox.url, MAIL_RATE: '0' });
  await site.start();
  try {
    const cookie = await site.signIn();
    const rows = Array.from(
      { length: RESIDENTS },
      (_, index) => `Resident ${index},resident${index}@example.org`,
    );
    const list = {
      method: 'POST',
      body: ['Name,Email', ...rows].join('\n'),
      headers: { 'Content-Type': 'text/csv' },
    };
    await site.send('/api/admin/subscribers/import', { cookie, ...list });

    async function reachEveryone() {
      const arrivals = on(mailbox, 'mail');
      await site.send('/api/admin/announcements', { cookie, json: alert, status: 201 });
      const reached = new Set();
      for await (const [address] of arrivals) if (reached.add(address).size === RESIDENTS) return;
    }
    yield [
      'An alert to 2,000 residents, with `MAIL_RATE=0`',
      await measureSpread(3, () => measureTime(reachEveryone)),
    ];
  } finally {
    await site.remove();
    mailbox.close();
  }
}
