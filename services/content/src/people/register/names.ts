import { toWords } from '../lots/address-keys';
import { isFullerName, toNameKey } from '../subscriber-imports/match-keys';

const ENTITY =
  /\b(l\.?l\.?[cp]|l\.?p|inc|corp(oration)?|company|ltd|trust(ees?)?|tr|trs|ttees?|estate|bank|holdings|properties|partners(hip)?|assn|association)\b/i;
const JOINT = /&|\b(and|et ?(al|ux|vir))\b/i;

/** A trust, an estate or a company. */
export const isEntity = (name: string | null) => ENTITY.test(name ?? '');

/** A state registers a company's name once. Any number of families may have a Smith Family Trust. */
export const isCompany = (name: string | null) =>
  isEntity(name) && !/\b(trust(ees?)?|trs?|ttees?|estate)\b/i.test(name ?? '');

/** One name for several people, such as "SMITH JOHN A & MARY B". */
const isJoint = (name: string | null) => JOINT.test(name ?? '') && !isEntity(name);

/** "Ada Lund" is "LUND ADA M", but neither "Ada Lund Trust" nor "Ada & Eli Lund": those hold title differently. */
export const isSameOwner = (one: string | null, other: string | null) =>
  !one ||
  !other ||
  (isFullerName(one, other) && isEntity(one) === isEntity(other) && isJoint(one) === isJoint(other));

const TRUSTEE = /\b(trustees?|ttees?|trs?)\b/i;

/** Whether an assessor's "SMITH JOHN A & MARY B" or "LUND ADA TTEE" names this person among others, or in an office. */
export function namesOwner(whole: string | null, person: string | null) {
  if (!isJoint(whole) && !TRUSTEE.test(whole ?? '')) return false;
  const words = toNameKey(whole).split(' ');
  const own = toNameKey(person)
    .split(' ')
    .filter((word) => word.length > 1);
  return own.length > 1 && own.every((word) => words.includes(word));
}

const NOT_A_NAME = /^(mr|mrs|ms|miss|dr|the|jr|sr|ii|iii|iv|and|et|ux|vir|trustees?|ttees?|trs?)$/;

/** Common short names that begin with another letter than the full one. */
const INITIALS = new Map(
  Object.entries({
    a: 'tony drew',
    e: 'ted ned liz beth betty betsy',
    m: 'peg peggy',
    r: 'bob bobby dick',
    w: 'bill billy',
  }).flatMap(([initial, names]) => names.split(' ').map((name) => [name, initial] as const)),
);

/** Each way to read a name, since a roster may put the surname first or last. */
function listReadings(name: string) {
  const words = toWords(name.replace(/\bet ?al\b/i, '')).filter((word) => !NOT_A_NAME.test(word));
  const long = words.filter((word) => word.length > 1);
  return [long.at(-1), long[0]].map((surname, index) => {
    const given = words.filter((word) => word !== surname).slice(0, isJoint(name) ? undefined : 1);
    return {
      surname,
      initials: given.flatMap((word) => [word.charAt(0), INITIALS.get(word) ?? []].flat()),
      isUsual: index === 0 || name.includes(',') || name === name.toUpperCase(),
    };
  });
}

/** Whether two names may be one owner's, as "Kim Ono" and "ONO KIMBERLY A" may. Only the board can tell. */
export function isLikelyVariant(one: string | null, other: string | null) {
  if (!one || !other) return false;
  const [readings, others] = [listReadings(one), listReadings(other)];
  if (isEntity(one) && isEntity(other))
    return readings[1]?.surname === others[1]?.surname && !/^estate\b/i.test(one);
  return readings.some(({ surname, initials, isUsual }) =>
    others.some(
      (reading) =>
        surname === reading.surname &&
        (isUsual || reading.isUsual) &&
        initials.some((initial) => reading.initials.includes(initial)),
    ),
  );
}
