/** The ways in which a mailing goes. Only alerts use the last three. */
export const channels = { mail: 'Emailed', push: 'Pushed to phones', text: 'Texted', call: 'Called' };
export type ChannelName = keyof typeof channels;

/**
 * The state of one recipient's message. 'saved' went to a folder, because no mail server is set. Only a text or a
 * call can be 'delivered', which Twilio reports, or 'unknown', which was cut off and is never sent again.
 */
export const mailStates = {
  delivered: 'Arrived',
  sent: 'Sent',
  waiting: 'Waiting',
  refused: 'Refused',
  saved: 'Not delivered',
  stopped: 'Stopped',
  unknown: 'May not have gone',
  expired: 'Too late to send',
  skipped: 'No longer wanted',
  'for-digest': 'For the weekly email',
  'in-digest': 'In the weekly email',
};
export type MailState = keyof typeof mailStates;

/** Why no mail at all can go. Each begins a sentence that a volunteer reads. */
export const senderFaults = {
  unreachable: 'The mail server could not be reached',
  'no-tls': 'The site could not make a secure connection to the mail server',
  'sign-in': 'The mail server did not accept the site’s user name and password',
  'not-allowed': 'The mail server does not let the site send',
  quota: 'The mail account has reached its sending limit',
  'too-fast': 'The mail server asked the site to slow down',
  blocked: 'The mail server is blocking the site’s email',
  'many-refusals': 'The mail server turned down many emails in a row',
};
export type SenderFault = keyof typeof senderFaults;

/** What waits, why, and what happens next. */
export function describeMailPause({
  waiting,
  urgent,
  reason,
  fault,
}: {
  fault: SenderFault;
  waiting: number;
  urgent: number;
  reason: string;
}) {
  const count = waiting === 1 ? '1 email is waiting' : `${waiting.toLocaleString('en')} emails are waiting`;
  const share = urgent > 0 ? ` (${urgent.toLocaleString('en')} urgent)` : '';
  const doubt =
    fault === 'many-refusals'
      ? ' Those addresses may just be wrong: send a test email from Site Health to find out.'
      : '';
  return `${count}${share}. ${reason}. None is lost: the site keeps trying, and sends emergencies first.${doubt}`;
}
