import type { NewMessage } from '@cairn/contracts';
import type { Runtime } from '@cairn/runtime';
import { timeFromNow } from './days';
import { backdate } from './steps';

/** `to` is a position on the board. */
const messages: (NewMessage & { to?: string; daysOld: number })[] = [
  {
    daysOld: 6,
    to: 'Treasurer',
    senderName: 'Ingrid Mossvale',
    senderEmail: 'ingrid@example.org',
    subject: 'Paying dues in two halves',
    message: 'May we pay half of the dues now and half in the summer? The new roof has eaten our savings.',
  },
  {
    daysOld: 3,
    senderName: 'Caspian Reedwhistle',
    senderEmail: 'caspian@example.org',
    subject: 'I can lend a hand',
    message:
      'We have just moved into the green cabin on Tin Cup Creek.\n\nI have a chainsaw, a trailer and most Saturdays free. Who should I talk to?',
  },
  {
    daysOld: 1,
    to: 'Roads and Snow',
    senderName: 'Hollis Winterbourne',
    senderEmail: 'hollis@example.org',
    subject: 'Blocked culvert in Larch Hollow',
    message:
      'The culvert below the mailboxes is blocked again, and water is crossing the lane. I have put a cone beside it.',
  },
];

export async function fill(runtime: Runtime) {
  const api = runtime.services.as({});
  const { items: members } = await api('GET /api/board-members');
  for (const { to, daysOld, ...message } of messages) {
    const memberId = members.find(({ position }) => position === to)?.id;
    const { id } = await api('POST /api/contact-board-member', { body: { ...message, memberId } });
    for (const table of ['messages', 'requests'])
      await backdate(runtime, table, id, timeFromNow(-daysOld, '16:20'));
  }
}
