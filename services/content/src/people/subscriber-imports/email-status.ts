import { shorten } from '@cairn/contracts';
import { normalizeWords, cleanCell } from './cells';
import type { Layout } from './layout';

/** The email statuses that a file can give. If it gives several, the earliest in this list wins. */
const MARKS = ['unsubscribed', 'refused', 'paper-only', 'pending', 'subscribed'] as const;
export type Mark = (typeof MARKS)[number];

export const findStrictest = (marks: (Mark | undefined)[]) => MARKS.find((mark) => marks.includes(mark));

/** A date, such as the day of unsubscribing, counts as yes. */
const YES = /^(y(es)?|t(rue)?|x|[✓✔☑]\uFE0F?|ok(ay)?|checked|on|.*[1-9].*)$/i;
const NO = /^(no?|f(alse)?|0|☐|unchecked|off)$/i;
const BLANK = /^([-–—]*|#?n\/?a|none|null)$/i;

/** What a yes and a no mean in each kind of column. */
const YES_NO_MARKS = {
  hasLeft: ['unsubscribed', undefined],
  hasBounced: ['refused', undefined],
  wantsPaper: ['paper-only', undefined],
  isSubscribed: ['subscribed', 'unsubscribed'],
  hasAgreed: ['subscribed', 'paper-only'],
} as const;

const WORDS: [RegExp, Mark | undefined][] = [
  [/^(unsub|optedout|optout|donotcontact|complain|archived|bl[ao]cklisted)/, 'unsubscribed'],
  [/^(cleaned|bounced|(mail)?refused)/, 'refused'],
  [/^(paper|donot)/, 'paper-only'],
  [/^(no[nt]subscribed|transactional|pending|(not|un)confirmed|waiting)/, 'pending'],
  [/^(subscribed|optedin|confirmed|enabled)$/, 'subscribed'],
  [
    /^(active|current|member|(home)?owner|renter|tenant|resident|free|paid|comped|noemail|sharesanemail)$/,
    undefined,
  ],
];

/** What a row says about email. `unclear` quotes a cell that only the board can explain. */
export function parseMarks(cells: string[], { columns, headings }: Layout) {
  const marks: (Mark | undefined)[] = [];
  let unclear: string | undefined;
  for (const field of [...(Object.keys(YES_NO_MARKS) as (keyof typeof YES_NO_MARKS)[]), 'status' as const]) {
    const [yes, no] = field === 'status' ? [] : YES_NO_MARKS[field];
    for (const index of columns[field] ?? []) {
      const cell = cleanCell(cells[index]);
      const word = WORDS.find(([pattern]) => pattern.test(normalizeWords(cell)));
      if (word) marks.push(word[1]);
      else if (yes && YES.test(cell)) marks.push(yes);
      else if (yes && NO.test(cell)) marks.push(no);
      else if (!BLANK.test(cell)) unclear ??= `“${shorten(cell, 40)}” under “${headings[index]}”`;
      // In a column of check marks, an empty cell may mean no.
      else if (no) unclear ??= `nothing under “${headings[index]}”`;
    }
  }
  const mark = findStrictest(marks);
  return { mark, unclear: mark && mark !== 'subscribed' ? undefined : unclear };
}
