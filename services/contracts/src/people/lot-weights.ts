const DECIMAL = /^(\d{0,9})(?:\.(\d{0,15}))?\s*(%)?$/;
const FRACTION = /^(?:(\d{1,6})\s+)?(\d{1,9})\s*[/⁄]\s*(\d{1,9})$/;

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

/**
 * A voting weight as exact text: "1.50" is "1.5", "2/6" is "1/3" and "12.5%" is "0.125". Only whole numbers and
 * digits are worked on, so nothing is rounded.
 */
export function parseWeight(given: string) {
  // "1½" would otherwise normalize to "11⁄2".
  const text = given
    .replace(/[¼-¾⅐-⅞]/, ' $&')
    .normalize('NFKC')
    .trim();
  const [, whole = '0', top, bottom] = FRACTION.exec(text) ?? [];
  if (Number(bottom) > 0) {
    const denominator = Number(bottom);
    const numerator = Number(whole) * denominator + Number(top);
    const divisor = gcd(numerator, denominator);
    return `${numerator / divisor}/${denominator / divisor}`.replace(/\/1$/, '');
  }
  const [, before = '', after = '', percent] = DECIMAL.exec(text) ?? [];
  if (!before && !after) return undefined;
  const digits = `000${before}${after}`;
  const point = digits.length - after.length - (percent ? 2 : 0);
  return `${digits.slice(0, point)}.${digits.slice(point)}`.replace(/^0+(?=\d)|\.0*$|(?<=\.\d+?)0+$/g, '');
}
