/**
 * A table that references residents in `subscriberId`. Undoing an import keeps the residents it references,
 * and redaction covers its copies of their details.
 */
export interface SubscriberDependent {
  table: { name: string };
  reason: string;
}

export interface SubscriberHooks {
  subscriberDependents: SubscriberDependent[];
}
