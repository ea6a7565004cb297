import { yieldToEventLoop } from '../../core';
import { hashCell } from '../subscribers/export';
import type { SubscriberRow } from '../subscribers/subscribers.table';
import { normalizeWords } from './cells';
import {
  createIndex,
  hasNewSurname,
  isFullerName,
  listMatchKeys,
  toMailboxKey,
  toNameKey,
  type Contact,
} from './match-keys';
import { toPhoneKey, type Person } from './people';

export interface Match {
  resident: SubscriberRow;
  /** Otherwise the board is asked. */
  isSure: boolean;
}

const toHomeKey = ({ address, phone }: Contact) =>
  address && phone && `${normalizeWords(address)}|${toPhoneKey(phone)}`;

/** Detects a row whose name and email were both replaced, or that was sorted without its id. */
function isOverwritten({ exported, name, email, address, phone }: Person, resident: SubscriberRow) {
  const isEdited = (field: 'name' | 'email') =>
    exported?.hashes[field] !== hashCell(exported?.cells[field] ?? null);
  if (!isEdited('name') || (resident.name && isFullerName(resident.name, name))) return false;
  if (resident.email ?? email) return isEdited('email') && email !== resident.email;
  return address !== resident.address && phone !== resident.phone;
}

/** Matches each person in a file to at most one resident, strongest evidence first. */
export async function matchPeople(people: Person[], list: SubscriberRow[]) {
  const index = createIndex<SubscriberRow>();
  for (const row of list) {
    const keys = [row.id, row.email, toMailboxKey(row), toNameKey(row.name), toHomeKey(row)];
    index.add([...keys, ...listMatchKeys(row)], row);
    await yieldToEventLoop();
  }
  const findAlike = (person: Person) => index.find(...listMatchKeys(person));
  const findById = (person: Person) => index.find(person.exported?.id ?? null);
  const steps: [isSure: boolean, find: (person: Person) => SubscriberRow[]][] = [
    [true, (person) => findById(person).filter((row) => !isOverwritten(person, row))],
    [true, (person) => index.find(toMailboxKey(person))],
    [
      true,
      ({ email, name }) =>
        index.find(email).filter((row) => isFullerName(row.name, name) || hasNewSurname(row.name, name)),
    ],
    [true, (person) => findAlike(person).filter(({ email }) => !email)],
    [true, (person) => (person.email ? [] : findAlike(person))],
    [false, (person) => [...findById(person), ...index.find(person.email), ...findAlike(person)]],
    [false, (person) => index.find(toNameKey(person.name))],
    [false, (person) => index.find(toHomeKey(person)).filter(({ email }) => !email && !person.email)],
  ];

  const matches = new Map<Person, Match>();
  const taken = new Set<string>();
  for (const [isSure, find] of list.length > 0 ? steps : []) {
    for (const person of people.filter((one) => !matches.has(one))) {
      await yieldToEventLoop();
      const resident = find(person).find(({ id }) => !taken.has(id));
      if (!resident) continue;
      matches.set(person, { resident, isSure });
      taken.add(resident.id);
    }
  }
  return matches;
}
