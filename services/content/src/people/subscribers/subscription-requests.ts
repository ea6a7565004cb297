import { DAYS_TO_CONFIRM, type Choices } from '@cairn/contracts';
import type { Database } from '@cairn/runtime';

export const REQUESTS = 'content.subscription_requests';

/** Preferences requested for an address. They take effect only when its owner confirms. */
export interface RequestRow extends Choices {
  id: string;
  createdAt: string;
  subscriberId: string;
  mailbox: string;
  isOpen: boolean;
}

/** The same for all the spellings of an address that reach one person. */
export function normalizeMailbox(email: string) {
  const [local = '', domain = ''] = email.split('@');
  const [owner = ''] = local.split('+');
  const isGoogle = ['gmail.com', 'googlemail.com'].includes(domain);
  return isGoogle ? `${owner.replaceAll('.', '')}@gmail.com` : `${owner}@${domain}`;
}

export const requestsWithin = (database: Database, interval: string) =>
  database<RequestRow>(REQUESTS).whereRaw('"createdAt" > now() - ?::interval', [interval]);

export const openRequests = (database: Database) =>
  requestsWithin(database, `${DAYS_TO_CONFIRM} days`).where({ isOpen: true });

/** Closed requests are kept, because they count toward the mailbox's daily limit. */
export const closeRequests = (database: Database, ...subscriberIds: string[]) =>
  database<RequestRow>(REQUESTS).whereIn('subscriberId', subscriberIds).update({ isOpen: false });
