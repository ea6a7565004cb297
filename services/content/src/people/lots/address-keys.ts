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

export const toWords = (text: string) =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}|[.'’]/gu, '')
    .replace(/\b(p ?o|post office) ?box\b/, 'box')
    .replace(/(\d{5})-?\d{4}\b/, '$1')
    .match(/\p{L}+|\p{N}+/gu) ?? [];

const toAddressWords = (address: string) =>
  toWords(address)
    .filter((word) => !FILLERS.test(word))
    .map((word) => SHORT.get(word) ?? word);

/** An address as comparable words, with any ZIP code apart. */
export function parseAddress(address: string) {
  const words = toAddressWords(address);
  const zip = words.length > 3 && hasZipCode(address) ? words.pop() : undefined;
  return { words, zip };
}
export type Place = ReturnType<typeof parseAddress>;

export const hasZipCode = (address: string) =>
  /[\p{L}.,]\s+(?<!box\s+)\d{5}(-?\d{4})?\W*(usa)?\W*$/iu.test(address);

/** Words that could make it another door: a number, or a unit's letter. */
const isDoor = (word: string) => /^(\d+|\p{L})$/u.test(word);

export function isSamePlace(one: Place, other: Place) {
  if (one.zip && other.zip && one.zip !== other.zip) return false;
  const [short, long] = one.words.length <= other.words.length ? [one, other] : [other, one];
  const differsAt = short.words.findIndex((word, index) => word !== long.words[index]);
  // One of them leaves out the town.
  if (differsAt === -1) return !long.words.slice(short.words.length).some(isDoor);
  // With one ZIP code, the last two words may differ, as "WA" and "Washington" or "NM" and "New Mexico" do.
  const rest = [...short.words.slice(differsAt), ...long.words.slice(differsAt)];
  return Boolean(one.zip && other.zip) && differsAt > 2 && rest.length <= 3 && !rest.some(isDoor);
}

/** The same wherever `isSamePlace` holds, and for few other addresses. */
export const toDoorKey = ({ words }: Place) =>
  words.filter((word, index) => index < 2 || isDoor(word)).join(' ');

/** The same for "12 Alder Lane" and "12 ALDER LN.". It ends in a space, so that one can begin with another. */
export const toAddressKey = (address: string | null) =>
  toAddressWords(address ?? '')
    .map((word) => `${word} `)
    .join('');

const TOWN_LINE = /\n[^\n]*(\d{5}(-\d{4})?|,[^\n]*)$/;
export const toStreet = (address: string) => address.replace(TOWN_LINE, '').replaceAll('\n', ' ');
export const toStreetKey = (address: string | null) =>
  toAddressKey(
    toStreet(address ?? '').replace(/,(?!\s*(#|(apt|apartment|unit|suite|ste|bldg|building)\b)).*/i, ''),
  );
