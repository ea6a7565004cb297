/** One owner of one lot, or a lot with no owner on record. */
export interface Addressee {
  lotId: string;
  lotNumber: string;
  ownerId: string | null;
  name: string | null;
  signer: string | null;
  address: string;
}

// Each group is one word's spellings.
const SPELLINGS = `st street str,ave avenue av,rd road,dr drive,ln lane,ct court,pl place,blvd boulevard,cir circle,
  hwy highway,trl trail,ter terrace,pkwy parkway,way wy,loop lp,rte route rt,mt mount,ft fort,crk creek,rdg ridge,
  n north,s south,e east,w west,ne northeast,nw northwest,se southeast,sw southwest`;
const SHORT = new Map(
  SPELLINGS.split(',').flatMap((group) => {
    const words = group.trim().split(' ');
    return words.map((word) => [word, words[0]] as const);
  }),
);
const FILLERS = /^(apt|apartment|unit|suite|ste|no|usa)$/;

const toWords = (text: string) =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}|[.'’]/gu, '')
    .replace(/\b(p ?o|post office) ?box\b/, 'box')
    .replace(/(\d{5})-?\d{4}\b/, '$1')
    .match(/\p{L}+|\p{N}+/gu) ?? [];

/** An address as comparable words, with any ZIP code apart. */
function parseAddress(address: string) {
  const words = toWords(address)
    .filter((word) => !FILLERS.test(word))
    .map((word) => SHORT.get(word) ?? word);
  const zip = words.length > 3 && hasZipCode(address) ? words.pop() : undefined;
  return { words, zip };
}
type Parsed = ReturnType<typeof parseAddress>;

export const hasZipCode = (address: string) =>
  /[\p{L}.,]\s+(?<!box\s+)\d{5}(-?\d{4})?\W*(usa)?\W*$/iu.test(address);

/** Words that could make it another door: a number, or a unit's letter. */
const isDoor = (word: string) => /^(\d+|\p{L})$/u.test(word);

function isSamePlace(one: Parsed, other: Parsed) {
  if (one.zip && other.zip && one.zip !== other.zip) return false;
  const [short, long] = one.words.length <= other.words.length ? [one, other] : [other, one];
  const differsAt = short.words.findIndex((word, index) => word !== long.words[index]);
  // One of them leaves out the town.
  if (differsAt === -1) return !long.words.slice(short.words.length).some(isDoor);
  // With one ZIP code, the last two words may differ, as "WA" and "Washington" or "NM" and "New Mexico" do.
  const rest = [...short.words.slice(differsAt), ...long.words.slice(differsAt)];
  return Boolean(one.zip && other.zip) && differsAt > 2 && rest.length <= 3 && !rest.some(isDoor);
}

/**
 * Groups those who can share a letter: they are at one address, and have a lot or a name in common. Strangers at
 * one address, such as a manager's clients, each get their own. When in doubt, there are two letters.
 */
export function groupHouseholds<Entry extends Addressee>(entries: Entry[]) {
  const households = new Map<Entry, Entry[]>();
  const seen = new Map<string, { entry: Entry; place: Parsed }[]>();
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
