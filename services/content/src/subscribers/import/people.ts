import { contactDetails, shorten } from '@cairn/contracts';
import { plainly, type Columns, type Field } from './headings';
import type { FileRow } from './layout';
import { mailboxesIn } from './mailboxes';

export interface Person {
  row: number;
  email: string | null;
  name: string | null;
  address: string | null;
  phone: string | null;
  /** Why the file itself says not to mail them. */
  objection?: string;
}

type Read = (field: Field) => string;

/** What people type where they have nothing to put. */
const NOTHING = /^([-–—?x\s]*|0|#?n\/?a|no(ne)?|no e-?mail|no phone|unknown|null|false)$/i;
/** In a column of ticks, an "x" is a yes. */
const NO = /^(no?|false|0)$/i;
const UNTICKED = /^([-–—]*|#?n\/?a|none|null)$/i;
const LEFT = 'The file says that they unsubscribed';
const BOUNCED = 'The file says that mail to this address is refused';
const NOT_AGREED = 'The file says that they have not agreed to be emailed';

const OBJECTIONS: [RegExp, string][] = [
  [/^(unsub|optedout|optout|donot|complain|archived)/, LEFT],
  [/^(cleaned|bounced|(mail)?refused)/, BOUNCED],
  [/^(no[nt]subscribed|transactional|pending|(not|un)confirmed|waiting)/, NOT_AGREED],
];

/** Google joins a contact's several values with ":::". An export puts an apostrophe before a formula. */
const tidy = (cell = '') =>
  (cell.split(':::')[0] ?? '')
    .replaceAll('\u00A0', ' ')
    .replace(/^'(?=[-=+@\uFF1D\uFF0B\uFF0D\uFF20])/, '')
    .trim();

function objectionIn(read: Read, columns: Columns, cells: string[]) {
  const marks = (field: Field) => columns[field]?.map((index) => tidy(cells[index])) ?? [];
  const isTicked = (mark: string) => !NO.test(mark) && !UNTICKED.test(mark);
  if (marks('hasLeft').some(isTicked)) return LEFT;
  if (marks('hasBounced').some(isTicked)) return BOUNCED;
  if (marks('hasAgreed').some((mark) => NO.test(mark))) return NOT_AGREED;
  const status = plainly(read('status'));
  return OBJECTIONS.find(([pattern]) => pattern.test(status))?.[1];
}

const joined = (separator: string, ...parts: string[]) => parts.filter(Boolean).join(separator);

function nameIn(read: Read) {
  const [first, last, whole] = [read('firstName'), read('lastName'), read('name')];
  if (first && last) return `${first} ${last}`;
  // Beside "Surname", a column headed "Name" holds first names.
  return last && !whole.includes(last) ? joined(' ', whole, last) : whole || first;
}

function addressIn(read: Read) {
  const street = read('wholeAddress') || read('street');
  if (!street || read('wholeAddress')) return street;
  const town = joined(' ', joined(', ', read('city'), read('state')), read('zip'));
  return joined('\n', street, read('secondLine'), street.includes(town) ? '' : town);
}

/** Whom a row names, or why it cannot be read. */
export function peopleIn({ row, cells }: FileRow, columns: Columns): Person[] | string {
  const read: Read = (field) =>
    columns[field]?.map((index) => tidy(cells[index])).find((cell) => !NOTHING.test(cell)) ?? '';

  const name = nameIn(read);
  if (name.includes('\n') && name.includes('@'))
    return 'A quotation mark is not closed, so this row has swallowed the next ones';
  const mailboxes = [];
  for (const [cell, owner] of [
    [read('email'), name],
    [read('partnerEmail'), read('partnerName') || name],
  ] as const) {
    const found = mailboxesIn(cell);
    if (cell && found.length === 0) return `"${shorten(cell, 60)}" is not a valid email address`;
    mailboxes.push(...found.map((mailbox) => ({ ...mailbox, name: owner || mailbox.name })));
  }
  const hasEmail = mailboxes.length > 0;
  if (!hasEmail && cells.some((cell) => mailboxesIn(cell).length > 0))
    return 'The email address is not in the email column';

  const objection = hasEmail ? objectionIn(read, columns, cells) : undefined;
  const people: Person[] = [];
  for (const mailbox of hasEmail ? mailboxes : [undefined]) {
    const { data, error } = contactDetails.safeParse({
      name: (mailbox?.name ?? name).replace(/\s+/g, ' '),
      address: addressIn(read),
      phone: read('phone'),
    });
    if (error) return error.issues.map(({ message }) => message).join('. ');
    const person = { name: null, address: null, phone: null, ...data, email: mailbox?.email ?? null };
    if (!person.email && !person.address && !person.phone)
      return 'There is no email, postal address or phone';
    if (!person.email && !person.name) return 'There is no email and no name';
    people.push({ ...person, row, objection });
  }
  return people;
}
