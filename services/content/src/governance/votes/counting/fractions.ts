import { parseWeight, toMixedNumber } from '@cairn/contracts';
import Fraction from 'fraction.js';

export { Fraction };

export const ZERO = new Fraction(0);

export const sum = (numbers: (Fraction | string)[]) =>
  numbers.reduce<Fraction>((total, one) => total.add(one), ZERO);

/** Reads a share as the board wrote it, such as "20%". */
export const toShare = (written: string) => new Fraction(parseWeight(written) ?? '0');

/** Exact: a decimal where that ends, and otherwise a fraction. */
export function formatVotes(votes: Fraction) {
  const decimal = votes.toString(30);
  return !decimal.includes('(') && votes.equals(decimal) ? decimal : votes.toFraction();
}

export const sayVotes = (votes: Fraction) => toMixedNumber(formatVotes(votes));

/** A percentage stays one, where it is exact. */
export function scaleShare(written: string, times: string) {
  const share = toShare(written).mul(toShare(times));
  const percent = formatVotes(share.mul(100));
  return written.endsWith('%') && /^\d+(\.\d{1,4})?$/.test(percent) ? `${percent}%` : share.toFraction();
}
