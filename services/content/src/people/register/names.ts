import { isFullerName, toNameKey } from '../subscriber-imports/match-keys';

const ENTITY =
  /\b(l\.?l\.?[cp]|l\.?p|inc|corp(oration)?|company|ltd|trust(ees?)?|tr|trs|ttees?|estate|bank|holdings|properties|partners(hip)?|assn|association)\b/i;
const JOINT = /&|\b(and|et ?(al|ux|vir))\b/i;

/** A trust, an estate or a company. */
export const isEntity = (name: string | null) => ENTITY.test(name ?? '');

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
