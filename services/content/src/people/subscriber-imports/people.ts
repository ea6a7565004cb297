import { contactDetails, shorten, type Choices } from '@cairn/contracts';
import type { FileRow } from '../../core';
import {
  EXPORTED_FIELDS,
  hashCell,
  HEADING_BY_FIELD,
  parseId,
  type ExportedField,
} from '../subscribers/export';
import type { SubscriberRow } from '../subscribers/subscribers.table';
import { parseAddresses, type AddressColumns } from './addresses';
import { joinFilled, listValues, normalizeWords, cleanCell } from './cells';
import { parseChoices } from './choices';
import type { Field } from './headings';
import type { Layout } from './layout';
import { parseMailboxes } from './mailboxes';
import { parseMarks, type Mark } from './email-status';

type Detail = 'email' | 'unusableEmail' | 'name' | 'address' | 'propertyAddress' | 'phone' | 'otherPhone';

export interface Person extends Pick<SubscriberRow, Detail> {
  row: number;
  /** Tells apart the people of one row. */
  key: string;
  choices: Partial<Choices>;
  mark?: Mark;
  unclear?: string;
  /** What the board should know about how the row was read. */
  notes: string[];
  /** For a row of the site's own export: whose it is, each cell's hash then, and the cells now. */
  exported?: NonNullable<ReturnType<typeof parseId>> & { cells: Partial<Record<ExportedField, string>> };
}

type Read = (field: Field) => string;
type Reading = Layout & { addresses: AddressColumns[]; neighbourhoods: string[] };

/** Excel's scientific notation for a long number, which has lost its last digits. */
export const ROUNDED = /^\d[.,]\d+E\+\d+$/i;
const CONTACT_FIELDS = ['email', 'address', 'propertyAddress', 'phone'] as const;
const NO_DETAILS = { name: null, address: null, propertyAddress: null, phone: null, otherPhone: null };

export const toPhoneKey = (phone: string) => normalizeWords(phone).slice(-10);

/** The first number, and the others that differ from it. */
export function splitPhones(numbers: string[]) {
  const keys = numbers.map(toPhoneKey);
  const [phone = null, ...others] = numbers.filter(
    (number, index) => keys.indexOf(toPhoneKey(number)) === index,
  );
  return { phone, otherPhone: others.join(', ') || null };
}

export function parseName(read: (field: 'name' | 'firstName' | 'lastName') => string) {
  const [first, last, whole] = [read('firstName'), read('lastName'), read('name')];
  if (first && last) return `${first} ${last}`;
  // Beside "Surname", a column headed "Name" holds first names.
  return last && !whole.includes(last) ? joinFilled(' ', whole, last) : whole || first;
}

function parseExported(id: string, cells: string[], { headings }: Layout): Person['exported'] {
  const parsed = parseId(id);
  if (!parsed) return undefined;
  const named = headings.map(normalizeWords);
  const entries = EXPORTED_FIELDS.flatMap((field) => {
    const index = named.indexOf(normalizeWords(HEADING_BY_FIELD[field]));
    return index < 0 ? [] : [[field, cleanCell(cells[index])] as const];
  });
  return { ...parsed, cells: Object.fromEntries(entries) };
}

/** One person per address in a cell. A cell with no valid address still gives one person. */
function listContacts(name: string, emailCells: string[]) {
  const found = emailCells.map(parseMailboxes).find((mailboxes) => mailboxes.length > 0);
  if (!found)
    return [{ name, email: null, unusableEmail: emailCells[0] ? shorten(emailCells[0], 255) : null }];
  return found.map((mailbox) => ({ name: name || mailbox.name, email: mailbox.email, unusableEmail: null }));
}

function findProblem(person: Person) {
  const { email, unusableEmail, name, address, propertyAddress, phone, exported } = person;
  const canBeReached = address ?? propertyAddress ?? phone;
  // An owner may have only a name.
  const hadOnlyName = exported && CONTACT_FIELDS.every((field) => exported.hashes[field] === hashCell(''));
  if (email || (name && (canBeReached ?? hadOnlyName)) || (exported && unusableEmail)) return undefined;
  if (unusableEmail) return `"${shorten(unusableEmail, 60)}" is not a valid email address`;
  return canBeReached ? 'There is no email and no name' : 'There is no email, mailing address or phone';
}

/** Parses the people in a row. An unreadable one is returned as an error message. */
export function parsePeople({ row, cells }: FileRow, reading: Reading): (Person | string)[] {
  const list = (field: Field) => listValues(cells, reading.columns[field]);
  const read: Read = (field) => list(field)[0] ?? '';

  const name = parseName(read);
  if (name.includes('\n') && name.includes('@'))
    return ['A quotation mark is not closed, so this row has swallowed the next ones'];
  const phones = list('phone').filter((phone) => !ROUNDED.test(phone));
  const owners = listContacts(name, list('email')).map((owner) => ({ ...owner, phones }));
  const partners = listContacts(read('partnerName') || name, list('partnerEmail')).map((partner) => ({
    ...partner,
    email: partner.email ?? owners[0]?.email ?? null,
    phones: read('partnerPhone') ? list('partnerPhone') : phones,
  }));
  const hasPartner = read('partnerName') || read('partnerEmail') || read('partnerPhone');
  const contacts = hasPartner ? [...owners, ...partners] : owners;
  if (!contacts.some(({ email }) => email) && cells.some((cell) => parseMailboxes(cell).length > 0))
    return ['The email address is not in the email column'];

  const { choices, unread } = parseChoices(cells, reading.columns, reading.neighbourhoods);
  const spare = list('email')
    .flatMap(parseMailboxes)
    .some(({ email }) => !contacts.some((one) => one.email === email));
  const notes = [
    ...unread.map((cell) => `“${shorten(cell, 60)}” is not one of the choices, and is left out`),
    ...(spare ? ['Only their first email is used. To mail another, give it a row of its own'] : []),
    ...(phones.length < list('phone').length
      ? ['A spreadsheet has rounded their phone number, so it is left out']
      : []),
  ];
  const household = { row, choices, ...parseMarks(cells, reading) };

  return contacts.map(({ name, email, unusableEmail, phones }, index) => {
    const { data, error } = contactDetails.safeParse({
      name: name.replace(/\s+/g, ' '),
      ...parseAddresses(cells, reading.addresses),
      ...splitPhones(phones),
    });
    if (error) return error.issues.map(({ message }) => message).join('. ');
    const person: Person = {
      ...household,
      ...NO_DETAILS,
      ...Object.fromEntries(Object.entries(data).filter(([, value]) => value)),
      email,
      unusableEmail,
      key: `${row}.${index}`,
      notes: index === 0 ? notes : [],
      exported: index === 0 ? parseExported(read('id'), cells, reading) : undefined,
    };
    return findProblem(person) ?? person;
  });
}
