import { formatDate, type NoticeReason, type OwnDetails } from '@cairn/contracts';

const WHY_PAPER: Partial<Record<NoticeReason, string>> = {
  'paper-for-all': 'as it goes to every owner',
  'other-address': 'until you choose email for your new address',
  unsubscribed: 'since you unsubscribed from our email',
  refused: 'since your mailbox refused our email',
  failed: 'since two emails in a row did not reach you',
};

export function describeNotice({ way, reason, consentedOn }: OwnDetails['notice']) {
  if (way === 'email' && consentedOn) return `By email, as you agreed on ${formatDate(consentedOn)}`;
  return ['On paper', WHY_PAPER[reason]].filter(Boolean).join(', ');
}

/** Where every owner gets paper, email still goes to those who chose it. */
export const getNoticeChoice = ({ way, reason, consentedOn }: OwnDetails['notice']) =>
  reason === 'paper-for-all' && consentedOn ? 'email' : way;
