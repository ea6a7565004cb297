/** Why an owner gets notice the way they do. The words suit both the owner and the board. */
export const noticeReasons = {
  consented: 'Consent to notice by email is on record',
  'paper-for-all': 'The association gives every notice on paper',
  'no-owner': 'No owner is on record',
  'no-email': 'No email address is on record',
  'no-consent': 'No consent to notice by email is on record',
  withdrawn: 'Consent to notice by email was withdrawn',
  'other-address': 'The consent names an earlier email address',
  unsubscribed: 'The email address was unsubscribed',
  'paper-only': 'The email address is marked “Paper only”',
  pending: 'The email address has not been confirmed',
  refused: 'The mail server said that the mailbox does not exist',
  failed: 'Two emails in a row could not be delivered',
};
export type NoticeReason = keyof typeof noticeReasons;

export const consentEndings = {
  withdrawn: 'Withdrawn',
  replaced: 'Replaced by a new consent',
  unsubscribed: 'Ended by unsubscribing',
};
export type ConsentEnding = keyof typeof consentEndings;
