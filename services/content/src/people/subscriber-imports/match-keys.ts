import type { SubscriberRow } from '../subscribers/subscribers.table';
import { normalizeWords } from './cells';
import { toPhoneKey } from './people';

export type Contact = Pick<SubscriberRow, 'email' | 'name' | 'address' | 'propertyAddress' | 'phone'>;

/** Titles and "Jr." are what tell a couple, or a parent and child, apart. */
const TITLES_AND_SUFFIXES = /^(mr|mrs|ms|miss|dr|the|jr|sr|ii|iii)$/;

const listWords = (name: string | null) =>
  (name ?? '').split(/[\s,]+/).flatMap((word) => normalizeWords(word) || []);

/** The same for "Vale, Priya" and "PRIYA VALE". */
export const toNameKey = (name: string | null) => listWords(name).sort().join(' ');

/** Whether one name just extends the other, as "Dov Larkspur" does "Dov" or an empty name. */
export function isFullerName(one: string | null, other: string | null) {
  const [short = [], long = []] = [listWords(one), listWords(other)].sort((a, b) => a.length - b.length);
  const extra = long.filter((word) => !short.includes(word));
  if (short.length === 0) return true;
  return short.every((word) => long.includes(word)) && !extra.some((word) => TITLES_AND_SUFFIXES.test(word));
}

/** As after a marriage or a corrected spelling. */
export function hasNewSurname(one: string | null, other: string | null) {
  const [[first = '', ...rest], [otherFirst, ...otherRest]] = [listWords(one), listWords(other)];
  const isPlain = rest.length === 1 && otherRest.length === 1 && !`${one}${other}`.includes(',');
  return isPlain && first === otherFirst && !TITLES_AND_SUFFIXES.test(first);
}

/** Keys for matching someone without an email: their name with an address or phone. */
export function listMatchKeys({ name, address, propertyAddress, phone }: Contact) {
  const key = toNameKey(name);
  const ways = [
    address && normalizeWords(address),
    propertyAddress && normalizeWords(propertyAddress),
    phone && toPhoneKey(phone),
  ];
  return key ? ways.flatMap((way) => (way ? `${key}|${way}` : [])) : [];
}

/** Caps the comparisons when a whole roster shares one email, such as the manager's, or one name. */
const MAX_PER_KEY = 20;

/** Finds items by any of several keys. */
export function createIndex<Item>() {
  const byKey = new Map<string, Item[]>();
  return {
    add(keys: (string | null)[], item: Item) {
      for (const key of keys) {
        if (!key) continue;
        const items = byKey.get(key) ?? [];
        if (items.length < MAX_PER_KEY) byKey.set(key, [...items, item]);
      }
    },
    find: (...keys: (string | null)[]) => keys.flatMap((key) => byKey.get(key ?? '') ?? []),
  };
}

export const toMailboxKey = ({ email, name }: Contact) => email && `${email}|${toNameKey(name)}`;
