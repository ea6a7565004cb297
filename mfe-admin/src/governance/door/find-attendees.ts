import { toLotMark, type Attendee } from '@cairn/contracts';

/** Letters that do not come apart into a plain one and an accent. */
const PLAIN: Record<string, string> = {
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  ı: 'i',
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  þ: 'th',
};

const toWords = (text: string): string[] =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}|['’]/gu, '')
    .replace(/[øłđðıßæœþ]/g, (letter) => PLAIN[letter] ?? letter)
    .match(/\p{L}+|\p{N}+/gu)
    ?.map((word) => word.replace(/^0+(?=\d)/, '')) ?? [];

const toLotWords = (text: string) => toWords(text).filter((word) => word !== 'lot');

/** Those who match every word typed, in any order. A lot's own number comes first, then names, then addresses. */
export function findAttendees(attendees: Attendee[], typed: string) {
  const wanted = toWords(typed).length > 1 ? toLotWords(typed) : toWords(typed);
  if (wanted.length === 0) return attendees;
  const matches = (words: string[]) =>
    wanted.every(
      (part) =>
        words.some((word) => word.startsWith(part)) || (/^\D{4}/.test(part) && words.join('').includes(part)),
    );

  function rank({ name, lots, proxies }: Attendee) {
    const numbers = [...lots.map(({ number }) => number), ...proxies.map(({ lotNumber }) => lotNumber)];
    if (numbers.some((number) => toLotWords(number).join(' ') === wanted.join(' '))) return 1;
    if (matches(toWords(name))) return 2;
    return matches(toWords([name, ...numbers, ...lots.map(({ address }) => address)].join(' '))) ? 3 : 0;
  }
  return attendees
    .map((attendee) => ({ attendee, place: rank(attendee) }))
    .filter(({ place }) => place > 0)
    .sort((one, other) => one.place - other.place)
    .map(({ attendee }) => attendee);
}

/** The owners of the lots in a scanned code, then whoever holds their proxies. */
export function findScanned(attendees: Attendee[], marks: string) {
  const isScanned = ({ lotId }: { lotId: string }) => marks.split('.').includes(toLotMark(lotId));
  const owners = attendees.filter(({ lots }) => lots.some(isScanned));
  return [...new Set([...owners, ...attendees.filter(({ proxies }) => proxies.some(isScanned))])];
}
