import type { MailReach } from '@cairn/contracts';
import { formatResidents } from '../../people/mailings/format-residents';

/** Who will be notified, as a sentence. */
export function describeReach({ atOnce, weekly, unmailable }: MailReach) {
  const sentences = [
    atOnce > 0 && `${formatResidents(atOnce)} will be emailed when it goes live.`,
    weekly > 0 && `${formatResidents(weekly)} will get it in Friday’s weekly email, if it is still up then.`,
    atOnce + weekly === 0 && 'Nobody on the list has asked for this kind of email yet.',
    unmailable > 0 && `Email cannot reach ${formatResidents(unmailable)}.`,
  ];
  return sentences.filter(Boolean).join(' ');
}
