import type { PersonTest } from './people';
import type { Sentence } from './sentences';

const DEBTS = [
  'lien(?:s|ed|holders?)?',
  'foreclos(?:e|ed|ing|ures?)',
  'delinquen(?:t|cy|cies)',
  'arrear(?:s|ages?)',
  'past[ -]?due',
  'bankrupt(?:cy)?',
  'payment plans?',
  'owe[sd]?|owing',
  '(?:to|in|for) collections?|collections(?= ?:)',
  '(?:bounced|returned|bad) checks?|checks? (?:\\S+ )?bounced|nsf|insufficient funds',
  '(?:not|never|n.t) (?:yet )?paid|non[ -]?payment|still unpaid|unpaid(?= ?:)',
  '(?:write|written|writing|wrote)[ -]off|(?:a/r|receivables?) aging',
  '(?:accounts?|aged|dues) receivables?(?!\\W*\\d)',
  'hardship|more time to pay|fil\\w+ (?:for )?chapter (?:7|11|13)',
  'small claims|turned over to (?:the|our|an?) (?:attorney|lawyer)',
  '(?:unpaid|overdue|outstanding|back|late) (?:\\S+ ){0,2}(?:dues|assessments?)',
  '(?:unpaid|overdue|outstanding) (?:fees|fines|accounts?|balances?)',
  '(?:dues|assessments?) (?:\\S+ ){0,5}(?:unpaid|overdue|outstanding|in default)',
  '(?:(?:behind|late) (?:on|in|with)|(?:fail(?:ed|ure)|refus(?:ed|es)) to pay) (?:\\S+ ){0,4}(?:dues|assessments?|payments)',
  '(?:months?|years?|quarters?) behind(?! schedule)',
  'waiv\\w+ (?:\\S+ ){0,3}(?:late fees?|fines?)',
  'fined|to fine(?![ -]tune)|fines? of|\\d+ (?:fine|penalty)|written warning|disciplinary (?:action|hearing)',
];
const DEBT = new RegExp(`(?:\\b|(?=n.t))(?:${DEBTS.join('|')})\\b`, 'i');
/** "There are no liens", "Delinquencies: none", and debts of other kinds. */
const NO_DEBT = new RegExp(
  `\\b(?:no|zero) (?:(?:new|other|current|accounts?|owners?|lots?|are|is|were) ){0,3}(?:${DEBTS.join('|')})\\b|\\b(?:${DEBTS.join('|')})(?: \\w+)? ?[:\\p{Pd}] ?(?:none|n/a)\\b|\\bowing to\\b|\\b(?:association|hoa|we|board) (?:(?:still )?owe[sd]?|ha(?:s|ve)(?: not|n.t) (?:yet )?paid)\\b|\\b(?:bins|carts|cans|trash|garbage|recycling) (?:\\w+ ){0,4}for collection|\\blien (?:waivers?|releases? from)`,
  'giu',
);

/** A sentence that refers back to the previous one. */
const REFERS_BACK =
  /^(?:he|she|they|his|her|their|it|this|that|these|those|the (?:home)?(?:owners?|account|property|lot|unit|balance))\b/i;
const ABOUT_ONE_OWNER =
  /\b(?:his|her|their|th(?:e|is|at) (?:lot|unit|property|account|owner)\b)|^an? (?:\w+ )?lien\b/i;
const ABOUT_PAYMENT = /\b(?:pay(?:s|ing|ments?)?|paid|promised)\b/i;
const EXCEPT = /\b(?:except|other than|but|besides|(?:apart|aside) from)\b/i;
const INTRODUCES_LIST = /:$|\b(?:following|follows|below)\b/i;
const COLUMN_HEADINGS = /\b(?:name|owner|lot|unit|balance|amount)\b/i;
/** How many rows below a heading to look for the first debtor. */
const FIRST_ROWS = 4;

export const hasDebt = (text: string) =>
  DEBT.test(text) && (EXCEPT.test(text) || DEBT.test(text.replace(NO_DEBT, '')));

/** The first row under a heading that names someone, unless the next heading comes before it. */
function findFirstDebtor(heading: Sentence, rows: Sentence[], hasPerson: PersonTest) {
  for (const [at, { text, isLabel, isListed }] of rows.entries()) {
    const isBare = isLabel && !/\d/.test(text) && !COLUMN_HEADINGS.test(text);
    const mayBeRow = isBare
      ? INTRODUCES_LIST.test(heading.text) || text.includes(' ')
      : at === 0 || isLabel || isListed || text.includes('$');
    if (/\b(?:adjourn|respectfully|next meeting)/i.test(text)) break;
    if (mayBeRow && hasPerson(text)) return text;
    if (isBare) break;
  }
  return undefined;
}

/** Yields debts and penalties tied to a person or a home. Totals and policies are public. */
export function* findDebts(sentences: Sentence[], hasPerson: PersonTest) {
  for (const [at, sentence] of sentences.entries()) {
    const { text, isLabel } = sentence;
    if (!hasDebt(text)) continue;
    const [before = '', after = ''] = [sentences[at - 1]?.text, sentences[at + 1]?.text];
    if (hasPerson(text)) yield text;
    else if ((REFERS_BACK.test(text) || ABOUT_ONE_OWNER.test(text)) && hasPerson(before))
      yield `${before} ${text}`;
    else if ((REFERS_BACK.test(after) || ABOUT_PAYMENT.test(after)) && hasPerson(after))
      yield `${text} ${after}`;
    else if (isLabel || INTRODUCES_LIST.test(text)) {
      const row = findFirstDebtor(sentence, sentences.slice(at + 1, at + 1 + FIRST_ROWS), hasPerson);
      if (row) yield `${text} … ${row}`;
    }
  }
}
