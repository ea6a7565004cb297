import { OWNER_CODE_DAYS, OWNER_LINK_HOURS } from '@cairn/contracts';
import type { Database } from '@cairn/runtime';
import { selectOwnerIds } from '../lots/lots.table';
import { subscribers, type SubscriberRow } from '../subscribers/subscribers.table';

const OWNER_LINKS = 'content.owner_links';

/** A mailed link or a printed code. Once it is used, sessions refer to it, so deleting it ends them. */
export interface OwnerLinkRow {
  id: string;
  createdAt: string;
  purpose: 'link' | 'new-email' | 'code';
  /** Whose code it is, or who asked for a new email. */
  subscriberId: string | null;
  email: string | null;
  mailbox: string | null;
  returnTo: string | null;
  /** Null until its mail is written. */
  tokenHash: string | null;
  attemptHash: string | null;
  usedAt: string | null;
}

export const ownerLinks = (database: Database) => database<OwnerLinkRow>(OWNER_LINKS);

export const IS_RECENT = `"createdAt" > now() - case purpose
  when 'code' then interval '${OWNER_CODE_DAYS} days' else interval '${OWNER_LINK_HOURS} hours' end`;

/** Mailed links that can still be used, or soon can. */
export const openLinks = (database: Database) =>
  ownerLinks(database).whereNot({ purpose: 'code' }).whereNull('usedAt').whereRaw(IS_RECENT);

/** Today's owners for whom a link stands: everyone at its email, or the one person whom it was made for. */
export function selectOwnersOf(database: Database, { purpose, email, subscriberId, usedAt }: OwnerLinkRow) {
  const isMailbox = purpose === 'link' || (purpose === 'new-email' && usedAt !== null);
  return database<SubscriberRow>(subscribers.name)
    .where(isMailbox ? { email } : { id: subscriberId ?? '' })
    .whereIn('id', selectOwnerIds(database));
}
