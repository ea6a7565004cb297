import { formatDateTime, formatLongDate, toLocalDate } from '../base/time';

/** Follows "ends" or "ended". "On Thursday at 12:00 AM" would be read as a day later than it is. */
export function formatClosing(closesAt: string) {
  const lastDay = toLocalDate(Date.parse(closesAt) - 1);
  return lastDay === toLocalDate(closesAt)
    ? `on ${formatDateTime(closesAt)}`
    : `at the end of ${formatLongDate(lastDay)}`;
}

/** "59/3" reads better as "19 2/3". */
export const toMixedNumber = (votes: string) =>
  votes.replace(/^(\d+)\/(\d+)$/, (_, top: string, bottom: string) => {
    const [whole, rest] = [BigInt(top) / BigInt(bottom), BigInt(top) % BigInt(bottom)];
    return whole ? `${whole} ${rest}/${bottom}` : votes;
  });
