import type { LotReport } from '@cairn/contracts';
import { groupBy } from '@cairn/runtime';
import { toAddressKey } from '../lots/address-keys';
import type { Detail, Replaced } from '../lots/replaced-details';
import { createPersonFinder } from '../register/person-finder';
import { isCompany, isEntity, isLikelyVariant, isSameOwner, namesOwner } from '../register/names';
import { normalizeWords } from '../subscriber-imports/cells';
import { listRosterEdits } from '../subscriber-imports/edits';
import { hasNewSurname, toNameKey } from '../subscriber-imports/match-keys';
import type { Questions } from '../subscriber-imports/questions';
import { EXPORTED_FIELDS, formatField, LABEL_BY_FIELD } from '../subscribers/export';
import type { ListDraft } from '../subscribers/list-draft';
import type { SubscriberRow } from '../subscribers/subscribers.table';
import type { Remarks } from './read-lots';
import type { RosterPerson } from './roster-people';
import { describeReplaced, quote } from './values';

export type FieldChanges = LotReport['changes'][number]['fields'];

interface PeopleContext {
  /** Everyone in the file. */
  people: RosterPerson[];
  list: SubscriberRow[];
  draft: ListDraft;
  /** Those who have corrected their own details, which a file then leaves alone. */
  selfManagedIds: Set<string>;
  replaced: Replaced;
  notes: Remarks;
  ask: Questions;
}

const NAMESAKES =
  'Some people match someone else by name alone. They are listed under Good to know. Are they the same people?';

/** Recognizes a roster's people on the residents' list, and drafts their details. */
export function createPeoplePlanner({ people, list, draft, ...context }: PeopleContext) {
  const { selfManagedIds, replaced, notes, ask } = context;
  const finder = createPersonFinder(list, draft);
  const toKey = (name: string | null, value: unknown) =>
    `${toNameKey(name)}|${normalizeWords(String(value))}`;
  const inFile = new Set(
    people.flatMap(({ name, email, address, phone }) =>
      [email, address, phone].map((value) => toKey(name, value)),
    ),
  );
  const given = new Map<string, Set<string>>();
  const namesInFile = new Set(people.map(({ name }) => toNameKey(name)));
  const soleEmails = new Set(
    [...groupBy(people, ({ email }) => email)]
      .filter(([, sharers]) => new Set(sharers.map(({ name }) => toNameKey(name))).size === 1)
      .map(([email]) => email),
  );

  /** One email is one person, unless the file shows that several share it. */
  function findByEmail({ name, email }: RosterPerson, rows: SubscriberRow[]) {
    const absent = rows.filter(
      (row) =>
        email &&
        row.email === email &&
        !namesInFile.has(toNameKey(row.name)) &&
        isEntity(row.name) === isEntity(name),
    );
    return (
      absent.find((row) => isLikelyVariant(row.name, name)) ?? (soleEmails.has(email) ? absent[0] : undefined)
    );
  }

  /** A company's name is its own. Two people may share one, and a merge is easier than a split. */
  function findByName(person: RosterPerson) {
    const namesake = finder.findNamesake(person);
    if (!namesake || isCompany(person.name)) return namesake;
    const answer = ask.choose('namesakes', NAMESAKES, {
      same: 'Yes, they are the same',
      new: 'No, keep them apart',
    });
    const outcome =
      answer === 'same'
        ? 'are taken to be one person'
        : 'are kept apart. You can merge them later under Residents';
    notes.push({
      row: person.row,
      reason: `Two people are named ${quote(person.name ?? '')}, and ${outcome}`,
    });
    return answer === 'same' ? namesake : undefined;
  }

  return {
    /** The person with today's name and email, if a merge or a correction has replaced the file's. */
    update(person: RosterPerson, tied: SubscriberRow[]): RosterPerson {
      const { name, email } = person;
      const known = [
        ...tied,
        ...finder.listByEmail(email),
        ...replaced.listIds('email', email).flatMap((id) => draft.get(id) ?? []),
      ];
      const named = known.filter((row) => toNameKey(row.name) === toNameKey(name));
      const row =
        named.find((one) => one.email === email) ??
        named.find((one) => replaced.has(one, 'email', email)) ??
        named[0] ??
        known.find((one) => replaced.has(one, 'name', name)) ??
        tied.find((one) => replaced.has(one, 'email', email) && isLikelyVariant(one.name, name));
      if (!row) return person;
      const updated = replaced.has(row, 'name', name) ? { ...person, name: row.name } : person;
      if (!replaced.has(row, 'email', email)) return updated;
      notes.push({ row: person.row, reason: describeReplaced(email ?? '') });
      // What the file says about mail is about the old address.
      return { ...updated, email: row.email, mark: undefined };
    },

    /** Who each of a lot's people is, among those whom it has had. A joint name may stand for several owners. */
    matchOnLot(listed: RosterPerson[], tied: SubscriberRow[], owners: SubscriberRow[]) {
      const matches = new Map<RosterPerson, SubscriberRow[]>();
      const listUnclaimed = (rows: SubscriberRow[]) => {
        const claimed = new Set([...matches.values()].flat().map(({ id }) => id));
        return rows.filter(({ id }) => !claimed.has(id));
      };
      const isRespelled = (row: SubscriberRow, { name, email }: RosterPerson) =>
        (name && row.name && isSameOwner(row.name, name)) ||
        (email && email === row.email && hasNewSurname(row.name, name));
      const steps = [
        (person: RosterPerson) => [(person.email && finder.find(person, [])) || []].flat(),
        (person: RosterPerson) => [finder.find(person, [...listUnclaimed(tied), ...tied]) ?? []].flat(),
        (person: RosterPerson) =>
          listUnclaimed(tied)
            .filter((row) => isRespelled(row, person))
            .slice(0, 1),
        ({ name, role }: RosterPerson) =>
          role === 'owner' ? owners.filter((row) => namesOwner(name, row.name)) : [],
        (person: RosterPerson) => [findByEmail(person, listUnclaimed(tied)) ?? []].flat(),
      ];
      for (const find of tied.length > 0 ? steps : []) {
        for (const person of listed) {
          const found = matches.has(person) ? [] : find(person);
          if (found.length > 0) matches.set(person, found);
        }
      }
      return matches;
    },

    find: (person: RosterPerson, joinedIds: string[]) =>
      finder.find(
        person,
        joinedIds.flatMap((id) => draft.get(id) ?? []),
      ) ??
      findByEmail(person, finder.listByEmail(person.email)) ??
      findByName(person),

    /** Empty cells erase nothing, a name keeps its spelling, and the first row to give a detail wins. */
    put(person: RosterPerson, id?: string) {
      const before = id === undefined ? undefined : draft.get(id);
      const offered = listRosterEdits({ ...person, choices: {} }, before);
      const settled = given.get(id ?? '') ?? new Set(before?.name ? ['name'] : []);
      if (toAddressKey(before?.address ?? null).startsWith(toAddressKey(person.address)))
        offered.address = undefined;
      const edits = Object.entries(offered).filter(([field, value]) => {
        const stored = before?.[field as keyof SubscriberRow];
        if (value === undefined || settled.has(field)) return false;
        if (before && replaced.has(before, field as Detail, String(value))) {
          notes.push({ row: person.row, reason: describeReplaced(String(value)) });
          return false;
        }
        if (!stored) return true;
        // One person's rows may disagree, and their order must not matter.
        if (stored === value || inFile.has(toKey(person.name, stored))) return false;
        if (!selfManagedIds.has(before.id) && !(field === 'email' && before.isConfirmed)) return true;
        notes.push({
          row: person.row,
          reason: `They keep their own details on this site, so ${quote(String(value))} is left out`,
        });
        return false;
      });
      const row = finder.put(id, Object.fromEntries(edits));
      for (const [field, value] of Object.entries(person)) if (value) settled.add(field);
      given.set(row.id, settled);

      const holder = person.email === row.email ? draft.findHolder(row.email) : undefined;
      // Whoever confirmed their own subscription has said more than a file can.
      const mayStop =
        holder && !holder.isConfirmed && (holder.status === 'subscribed' || person.mark === 'unsubscribed');
      const stopped = person.mark && mayStop ? draft.put(holder.id, { status: person.mark }) : undefined;
      const fields = describePerson(before, draft.get(row.id) ?? row);
      if (stopped && stopped.id !== row.id) fields.push(...describePerson(holder, stopped));
      return { id: row.id, isNew: !before, fields };
    },
  };
}

function describePerson(before: SubscriberRow | undefined, after: SubscriberRow): FieldChanges {
  const isUsual = ['subscribed', 'no-email', 'shared'].includes(after.status);
  return EXPORTED_FIELDS.filter(
    (field) => before ?? (['email', 'address', 'phone'].includes(field) || (field === 'status' && !isUsual)),
  )
    .map((field) => ({
      label: `${LABEL_BY_FIELD[field]} of ${after.name ?? after.email}`,
      from: before ? formatField(before, field) : null,
      to: formatField(after, field),
    }))
    .filter(({ from, to }) => from !== to);
}

export type PeoplePlanner = ReturnType<typeof createPeoplePlanner>;
