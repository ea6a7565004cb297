import type { Database } from '@cairn/runtime';

/**
 * A table that references residents in `subscriberId`. Undoing an import keeps the residents it references,
 * and redaction covers its copies of their details.
 */
export interface SubscriberDependent {
  table: { name: string };
  reason: string;
  /** A merge moves the table's rows by itself. This moves whatever follows them without a foreign key. */
  beforeMerge?: (transaction: Database, id: string, duplicateId: string) => PromiseLike<unknown>;
}

export interface SubscriberHooks {
  subscriberDependents: SubscriberDependent[];
}
