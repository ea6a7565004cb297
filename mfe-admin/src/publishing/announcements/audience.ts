import type { MailReach } from '@cairn/contracts';

export const residents = (count: number) =>
  `${count.toLocaleString('en')} ${count === 1 ? 'resident' : 'residents'}`;

/** Who will hear of it, in words. */
export function audienceInWords({ atOnce, weekly, unmailable }: MailReach) {
  const sentences = [
    atOnce > 0 && `${residents(atOnce)} will be emailed when it goes live.`,
    weekly > 0 && `${residents(weekly)} will get it in Friday’s weekly email, if it is still up then.`,
    atOnce + weekly === 0 && 'Nobody on the list has asked for this kind of email yet.',
    unmailable > 0 && `Email cannot reach ${residents(unmailable)}.`,
  ];
  return sentences.filter(Boolean).join(' ');
}
