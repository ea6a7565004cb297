import {
  createIndex,
  listMatchKeys,
  toMailboxKey,
  toNameKey,
  type Contact,
} from '../subscriber-imports/match-keys';
import type { ListDraft } from '../subscribers/list-draft';
import type { SubscriberRow } from '../subscribers/subscribers.table';
import { isSameOwner } from './names';

const hasOtherEmail = (one: Contact, other: Contact) =>
  Boolean(one.email && other.email && one.email !== other.email);

/** Recognizes the people of a form or a file among `rows`, and among those who are put in the draft through it. */
export function createPersonFinder(rows: SubscriberRow[], draft: ListDraft) {
  const index = createIndex<string>();
  const listKeys = (row: SubscriberRow) => [
    row.email,
    toMailboxKey(row),
    toNameKey(row.name),
    ...listMatchKeys(row),
  ];
  const listAt = (...keys: (string | null)[]) =>
    [...new Set(index.find(...keys))].flatMap((id) => draft.get(id) ?? []);
  for (const row of rows) index.add(listKeys(row), row.id);

  return {
    /** By name, together with an email, a tie to this lot, an address or a phone. */
    find: (person: Contact, onLot: SubscriberRow[]) =>
      listAt(toMailboxKey(person), person.email).find(
        ({ email, name }) => email === person.email && isSameOwner(name, person.name),
      ) ??
      [
        ...onLot.filter(({ name }) => toNameKey(name) === toNameKey(person.name)),
        ...listAt(...listMatchKeys(person)),
      ].find((row) => !hasOtherEmail(row, person)),

    listByEmail: (email: string | null) => listAt(email).filter((row) => row.email === email),

    /** The one resident with this name, which may be a coincidence. */
    findNamesake(person: Contact) {
      const [row, another] = listAt(toNameKey(person.name));
      return row && !another && !hasOtherEmail(row, person) ? row : undefined;
    },

    put(id: string | undefined, changes: Partial<SubscriberRow>) {
      const before = id === undefined ? undefined : draft.get(id);
      // Whoever never confirms is deleted after a week. The board has now vouched for them.
      const status = changes.status ?? (before?.status === 'pending' ? 'subscribed' : undefined);
      const row = draft.put(id, { ...changes, status });
      const known = before ? listKeys(before) : [];
      index.add(
        listKeys(row).filter((key) => !known.includes(key)),
        row.id,
      );
      return row;
    },
  };
}
