import { isFullerName } from '../subscriber-imports/match-keys';

const ENTITY =
  /\b(l\.?l\.?[cp]|l\.?p|inc|corp(oration)?|company|ltd|trust(ees?)?|tr|trs|ttees?|estate|bank|holdings|properties|partners(hip)?|assn|association)\b/i;
const JOINT = /&|\b(and|et ?(al|ux|vir))\b/i;

/** A trust, an estate or a company. */
export const isEntity = (name: string | null) => ENTITY.test(name ?? '');

/** One name for several people, such as "SMITH JOHN A & MARY B". */
export const isJoint = (name: string | null) => JOINT.test(name ?? '') && !isEntity(name);

/** "Ada Lund" is "LUND ADA M", but neither "Ada Lund Trust" nor "Ada & Eli Lund": those hold title differently. */
export const isSameOwner = (one: string | null, other: string | null) =>
  !one ||
  !other ||
  (isFullerName(one, other) && isEntity(one) === isEntity(other) && isJoint(one) === isJoint(other));
