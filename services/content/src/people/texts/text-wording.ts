import { DRILL_WORDS, shorten } from '@cairn/contracts';
import { escapeHtml } from '@cairn/runtime';
import type { PhoneMessage } from '../mailings/channel';

type Words = Pick<PhoneMessage, 'title' | 'text' | 'path' | 'isDrill'>;

/** One character from outside the GSM alphabet would halve what each segment holds. */
const withPlainMarks = (text: string) =>
  text
    .replace(/[‘’`]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[‐-―−•·]/g, '-')
    .replace(/[°º] ?(?=[FC]\b)/g, '')
    .replace(/ ?°/g, ' degrees')
    .replaceAll('…', '...');

const MAX_TEXT = 220;
export const isCutInText = (text: string) => shorten(text, MAX_TEXT) !== shorten(text, 2 * MAX_TEXT);

export function formatText(site: { name: string; url: string }, { title, text, path }: Words) {
  const lines = [
    `${shorten(site.name, 40)}: ${shorten(title, 90)}`,
    shorten(text, MAX_TEXT),
    path && site.url + path,
    'Reply STOP to end texts.',
  ];
  return withPlainMarks(lines.filter(Boolean).join('\n'));
}

/** Not 9 or 1, which someone who is dialing 911 would press. */
export const LEAVE_KEY = '7';

/** TwiML that reads the message twice, within Twilio's 4,000 characters. A key that is pressed after that goes to `keyUrl`. */
export function formatCall(siteName: string, { title, text, path, isDrill }: Words, keyUrl?: string) {
  const sentences = [
    isDrill && DRILL_WORDS,
    `This is ${shorten(siteName, 60)}.`,
    // A code is read digit by digit.
    `${path ? shorten(title, 120) : title.replace(/\d(?=\d)/g, '$&, ')}.`,
    shorten(text.replace(DRILL_WORDS, '').replaceAll('&', ' and ').replace(/[<>"]/g, ' '), 1500),
  ];
  const speech = sentences
    .filter(Boolean)
    .join(' ')
    .replace(/[\p{Cc}\uFFFE\uFFFF]/gu, ' ');
  // Any key interrupts what is inside a Gather.
  const offer =
    path && keyUrl
      ? `<Gather numDigits="1" action="${escapeHtml(keyUrl)}"><Say>To get no more of these calls, press ${LEAVE_KEY}.</Say></Gather>`
      : '';
  return `<Response><Say loop="2">${escapeHtml(speech)}</Say>${offer}</Response>`;
}
