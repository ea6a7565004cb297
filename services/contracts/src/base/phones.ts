// The library is large, so visitors' pages never import this file: the server sends them its result.
import { findPhoneNumbersInText } from 'libphonenumber-js';
import { z } from 'zod';

/** Text split into parts. A part that is a phone number has a `tel:` href. */
export const phoneParts = z.array(z.object({ text: z.string(), href: z.string().optional() }));
export type PhonePart = z.output<typeof phoneParts>[number];

/** The library joins any ten digits, even those of "782-4166 - 365 days". A real number is grouped like this. */
const GROUPED = /^\(?\+|^(1\D{0,3})?\(?(?![2-9]11|988)\d{3}\D{0,3}\d{3}\D{0,3}\d{4}(?!\d)/;
/** The library misses local numbers, service codes such as 911, and numbers next to those. */
const PLAIN = /^(?:(?:1\D)?(?:\(?[2-9]\d\d\D{0,2})?[2-9]\d\d\D?\d{4}|[2-9]-?1-?1|9-?8-?8)$/;
/** Whole words are tried, so that no part of "1-800-911-HELP" or of a ZIP+4 is dialed. */
const WORD = /(?:\(\d{3}\) ?|\b(?![2-9]11|988)\d{3} )(?:\d{3}[-–. ])?\d{4}\b|\w+(?:[-–.]\w+)*/g;

function findNumbers(text: string) {
  // The library reads a comma as a pause before an extension, where people mean "and".
  const found = findPhoneNumbersInText(text.replace(/[,;]/g, '\n'), { defaultCountry: 'US', extended: true })
    .filter(({ startsAt, endsAt }) => GROUPED.test(text.slice(startsAt, endsAt)))
    .map(({ startsAt, endsAt, number }) => ({ startsAt, endsAt, digits: String(number.number) }));
  const others = [...text.matchAll(WORD)]
    .filter(([word]) => PLAIN.test(word))
    .map(({ 0: word, index }) => ({
      startsAt: index,
      endsAt: index + word.length,
      digits: word.replace(/\D/g, '').replace(/^1?(?=\d{10}$)/, '+1'),
    }))
    .filter((one) => !found.some(({ startsAt, endsAt }) => one.startsAt < endsAt && startsAt < one.endsAt));
  return [...found, ...others].sort((one, other) => one.startsAt - other.startsAt);
}

/** Only the numbers are dialed, never an extension or the words around them. */
export function splitPhoneNumbers(text: string) {
  const parts: PhonePart[] = [];
  let from = 0;
  for (const { startsAt, endsAt, digits } of findNumbers(text)) {
    parts.push(
      { text: text.slice(from, startsAt) },
      { text: text.slice(startsAt, endsAt), href: `tel:${digits}` },
    );
    from = endsAt;
  }
  return [...parts, { text: text.slice(from) }].filter((part) => part.text);
}
