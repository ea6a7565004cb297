import { badInput, splitPhoneNumbers } from '@cairn/contracts';
import { parsePhoneNumberFromString } from 'libphonenumber-js/max';

const ORDINARY = ['FIXED_LINE', 'MOBILE', 'FIXED_LINE_OR_MOBILE'];
/** The Caribbean shares the code +1, at foreign prices. */
const AT_HOME = ['US', 'CA', 'PR'];

/** Every whole number in a resident's phone fields, as +15095550100. */
export const listNumbers = ({ phone, otherPhone }: { phone: string | null; otherPhone?: string | null }) =>
  [phone, otherPhone]
    .flatMap((text) => splitPhoneNumbers(text ?? ''))
    .flatMap(({ href }) => (href?.startsWith('tel:+') ? href.slice(4) : []));

/**
 * The number as +15095550100, unless it is foreign or charges a premium. Only `isTrusted` text may name an area code
 * that the library does not know.
 */
export function parseAlertNumber(text: string | null, { isTrusted = false } = {}) {
  const [number = ''] = listNumbers({ phone: text });
  const parsed = parsePhoneNumberFromString(number);
  if (!parsed?.isPossible()) throw badInput({ phone: 'Give the whole phone number, with its area code' });
  const type = parsed.getType();
  const isOrdinary = type ? ORDINARY.includes(type) : isTrusted;
  if (!isOrdinary || !/^\+1\d{3}(?!976)/.test(number) || !AT_HOME.includes(parsed.country ?? 'US'))
    throw badInput({ phone: 'Alerts go only to ordinary numbers in the United States and Canada' });
  return number;
}

export const formatNumber = (number: string) =>
  parsePhoneNumberFromString(number)?.formatNational() ?? number;
