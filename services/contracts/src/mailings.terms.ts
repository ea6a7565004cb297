/** What has become of one person's copy. 'saved' went to a folder, because no mail server is set. */
export const mailStates = {
  sent: 'Sent',
  waiting: 'Waiting',
  refused: 'Refused',
  saved: 'Not delivered',
  stopped: 'Stopped',
  skipped: 'No longer wanted',
  'for-digest': 'For the weekly email',
  'in-digest': 'In the weekly email',
};
export type MailState = keyof typeof mailStates;
