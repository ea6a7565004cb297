import { ApiError, badInput, type SubscriberStatus } from '@cairn/contracts';
import type { SubscriberRow } from './subscribers.table';

type Details = Partial<Pick<SubscriberRow, 'email' | 'name' | 'address' | 'phone'>>;

export function requireWayToReach({ email, name, address, phone }: Details) {
  if (email) return;
  if (!address && !phone) throw badInput({ email: 'Give an email, a postal address or a phone' });
  if (!name) throw badInput({ name: 'Name is required for someone with no email' });
}

/** A resident's status once the board has edited them. */
export function statusAfter(
  before: SubscriberRow,
  email: string | null,
  asked?: 'subscribed' | 'unsubscribed',
): SubscriberStatus {
  if (!email) return 'no-email';
  if (before.status !== 'unsubscribed')
    return asked ?? (email === before.email ? before.status : 'subscribed');
  if (asked === 'subscribed')
    throw new ApiError(409, 'They unsubscribed, so only they can subscribe again, on the Get Updates page');
  return 'unsubscribed';
}
