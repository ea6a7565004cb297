import { isSamePlace, parseAddress, toWords, type Place } from '../../people';

/** One owner of one lot, or a lot with no owner on record. */
export interface Addressee {
  lotId: string;
  lotNumber: string;
  ownerId: string | null;
  name: string | null;
  signer: string | null;
  address: string;
}

/**
 * Groups those who can share a letter: they are at one address, and have a lot or a name in common. Strangers at
 * one address, such as a manager's clients, each get their own. When in doubt, there are two letters.
 */
export function groupHouseholds<Entry extends Addressee>(entries: Entry[]) {
  const households = new Map<Entry, Entry[]>();
  const seen = new Map<string, { entry: Entry; place: Place }[]>();
  for (const entry of entries) {
    const place = parseAddress(entry.address);
    let household = [entry];
    households.set(entry, household);
    const links = [entry.lotId, entry.ownerId, entry.name && toWords(entry.name).sort().join(' ')];
    for (const link of links.filter(Boolean)) {
      // With the first words in the key, an owner's many addresses are not all compared with each other.
      const key = `${link} ${place.words.slice(0, 2).join(' ')}`;
      const others = seen.get(key) ?? [];
      const match = others.find((other) => isSamePlace(other.place, place));
      // The fuller address stands for both, or a short one would join two different towns.
      if (match && place.words.length > match.place.words.length) match.place = place;
      if (!match) seen.set(key, [...others, { entry, place }]);
      const joined = match && households.get(match.entry);
      if (!joined || joined === household) continue;
      const [larger, smaller] = joined.length >= household.length ? [joined, household] : [household, joined];
      larger.push(...smaller);
      for (const member of smaller) households.set(member, larger);
      household = larger;
    }
  }
  return [...new Set(households.values())];
}
