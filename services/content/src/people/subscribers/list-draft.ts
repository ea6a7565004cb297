import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { EVERYTHING, type SubscriberStatus } from '@cairn/contracts';
import { nextTimestamps, type Revision } from '@cairn/runtime';
import { listNumbers } from '../phones/numbers';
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
  textNumber: null,
  isLandline: false,
  status: 'no-email',
  isConfirmed: false,
  ...EVERYTHING,
} as const;

/**
 * Pending changes to the list, in memory. Board edits, imports and undos all use it, to enforce two rules:
 * whoever unsubscribed stays so, and of the people who share an email exactly one (the holder) has the
 * subscription. `rows` must include everyone at each email involved.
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

  function stage(row: SubscriberRow) {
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

  /** Passes the subscription to someone else at the same address when its holder leaves. */
  function releaseEmail(row: SubscriberRow) {
    const { id, email, status, isConfirmed } = row;
    idsByEmail.get(email)?.delete(id);
    if (!email || status === 'shared') return;
    if (status === 'unsubscribed') newLeavers.add(hashEmail(email));
    const [nextHolder] = listAt(email);
    if (nextHolder) stage({ ...nextHolder, ...pickChoices(row), status, isConfirmed });
  }

  function resolveStatus({ id, email, status }: SubscriberRow, before?: SubscriberRow): SubscriberStatus {
    if (!email) return 'no-email';
    const holder = findHolder(email);
    if (holder && holder.id !== id) {
      // A pending subscriber is deleted after a week, which would end the shared subscription.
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
      // A new address resets the status, except for a preference for paper.
      row.status = changes.status ?? (before.status === 'paper-only' ? 'paper-only' : 'subscribed');
    }
    if (row.email) row.unusableEmail = null;
    // Consent was given for a number, and does not pass to the next one.
    if (row.textNumber && !listNumbers(row).includes(row.textNumber))
      Object.assign(row, { textNumber: null, isLandline: false });
    return stage({ ...row, status: resolveStatus(row, before) });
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
