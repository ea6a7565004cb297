import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { EVERYTHING, type SubscriberStatus } from '@cairn/contracts';
import { nextTimestamps, type Revision } from '@cairn/runtime';
import { hashEmail } from './leavers';
import { pickChoices } from './subscribers.presenter';
import type { SubscriberRow } from './subscribers.table';

const BLANK = {
  deletedAt: null,
  email: null,
  unusableEmail: null,
  name: null,
  address: null,
  propertyAddress: null,
  phone: null,
  otherPhone: null,
  status: 'no-email',
  isConfirmed: false,
  ...EVERYTHING,
} as const;

/**
 * Changes to the list, worked out in memory. The board's edits, imports and undos all pass through here,
 * so that two rules always hold: whoever left stays off the list, and of the people who share an email
 * exactly one, its holder, carries the subscription. `rows` must include everyone at each email involved.
 */
export function createListDraft(rows: SubscriberRow[], leavers: Set<string>) {
  const stored = new Map(rows.map((row) => [row.id, row]));
  const changed = new Map<string, SubscriberRow>();
  const removed = new Set<string>();
  const newLeavers = new Set<string>();
  const idsByEmail = new Map<string | null, Set<string>>();

  const get = (id: string) => changed.get(id) ?? stored.get(id);
  const listAt = (email: string | null) => [...(idsByEmail.get(email) ?? [])].flatMap((id) => get(id) ?? []);

  function findHolder(email: string | null) {
    for (const id of idsByEmail.get(email) ?? []) if (get(id)?.status !== 'shared') return get(id);
    return undefined;
  }

  function index({ id, email }: SubscriberRow) {
    if (email) idsByEmail.set(email, (idsByEmail.get(email) ?? new Set<string>()).add(id));
  }
  rows.forEach(index);

  function keep(row: SubscriberRow) {
    const before = stored.get(row.id);
    index(row);
    if (before && isDeepStrictEqual(before, { ...row, updatedAt: before.updatedAt })) {
      changed.delete(row.id);
      return before;
    }
    const stamped = { ...row, ...nextTimestamps(before) };
    changed.set(row.id, stamped);
    return stamped;
  }

  /** The subscription stays with the mailbox when its holder goes. */
  function releaseEmail(row: SubscriberRow) {
    const { id, email, status, isConfirmed } = row;
    idsByEmail.get(email)?.delete(id);
    if (!email || status === 'shared') return;
    if (status === 'unsubscribed') newLeavers.add(hashEmail(email));
    const [heir] = listAt(email);
    if (heir) keep({ ...heir, ...pickChoices(row), status, isConfirmed });
  }

  function settleStatus({ id, email, status }: SubscriberRow, before?: SubscriberRow): SubscriberStatus {
    if (!email) return 'no-email';
    const holder = findHolder(email);
    if (holder && holder.id !== id) {
      // Someone who is only pending is forgotten in a week, and would take the subscription along.
      if (holder.status === 'pending') put(holder.id, { status: 'subscribed' });
      return 'shared';
    }
    if (before?.status === 'unsubscribed') return 'unsubscribed';
    if (status === 'pending') return status;
    const hash = hashEmail(email);
    if (leavers.has(hash) || newLeavers.has(hash)) return 'unsubscribed';
    return status === 'shared' || status === 'no-email' ? 'subscribed' : status;
  }

  /** With no id, it adds someone. A field that is undefined is left alone. */
  function put(id: string | undefined, changes: Partial<SubscriberRow>) {
    const before = id === undefined ? undefined : get(id);
    const given = Object.entries(changes).filter(([, value]) => value !== undefined);
    const row = {
      id: id ?? randomUUID(),
      ...BLANK,
      ...nextTimestamps(),
      ...before,
      ...Object.fromEntries(given),
    };
    if (before && before.email !== row.email) {
      releaseEmail(before);
      row.isConfirmed = changes.isConfirmed ?? false;
      // A new address is owed a new try. Not wanting email is the person's, wherever they read it.
      row.status = changes.status ?? (before.status === 'paper-only' ? 'paper-only' : 'subscribed');
    }
    if (row.email) row.unusableEmail = null;
    return keep({ ...row, status: settleStatus(row, before) });
  }

  function remove(id: string) {
    const row = get(id);
    if (!row) return;
    releaseEmail(row);
    changed.delete(id);
    removed.add(id);
  }

  return {
    get,
    findHolder,
    put,
    remove,
    newLeavers,
    listRemoved: () => [...removed].flatMap((id) => stored.get(id) ?? []),
    listRevisions: (): Revision<SubscriberRow>[] =>
      [...changed.values()].map((after) => ({ before: stored.get(after.id), after })),
  };
}

export type ListDraft = ReturnType<typeof createListDraft>;
