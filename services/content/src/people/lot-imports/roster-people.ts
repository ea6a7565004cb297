import { contactDetails, rosterColumns, shorten, type LotColumn, type LotRole } from '@cairn/contracts';
import type { FileRow } from '../../core';
import type { TieRow } from '../lots/lots.table';
import { joinFilled, listValues, normalizeWords } from '../subscriber-imports/cells';
import { parseMarks, type Mark } from '../subscriber-imports/email-status';
import { withLinkedEmails } from '../subscriber-imports/linked-emails';
import { parseMailboxes } from '../subscriber-imports/mailboxes';
import { parseName, ROUNDED, splitPhones } from '../subscriber-imports/people';
import type { SubscriberRow } from '../subscribers/subscribers.table';
import { findMarkColumns } from './headings';
import type { LotTable } from './open-table';
import { readAddress } from './read-address';
import { createDateParser, isEmpty, quote, RowProblem } from './values';

type Detail = 'name' | 'email' | 'unusableEmail' | 'address' | 'propertyAddress' | 'phone' | 'otherPhone';

export interface RosterPerson
  extends Pick<SubscriberRow, Detail>, Pick<TieRow, 'role' | 'signer' | 'startsOn' | 'endsOn'> {
  row: number;
  /** Only one that stops email. A file cannot start it. */
  mark?: Mark;
}

const SLOTS = ['', 'second.', 'third.', 'fourth.', 'tenant.', 'manager.'];
const EMAIL_COLUMNS = SLOTS.map((slot) => `${slot}email` as LotColumn);
const CARE_OF = /(?:^|[\s,]+)((?:c\/o|attn\b|%\s).*)/is;
/** Patterns for a cell reduced to letters and digits. First, what says that there is nobody, or only answers a heading. */
const NOBODY =
  /^((vacant|unsold|tbd|tba)(lot)?|y|yes|n|true|\d{0,2}|(not)?rent(ed|al)|(owner|tenant)?occupied|self|owner|tenant|renter)$/;
/** What an assessor writes after a name, which may spill into the next owner's column. */
const NOT_A_NAME =
  /^(and|et(al|ux|vir)|others?|(his)?wife|(her)?husband|spouse|hw|jt(wros|rs|ten)?|jointtenants?|tenantsincommon|tic|(co)?(trustees?|ttees?)|trs?|(family|living|revocable|rev)*trust|llc|inc|jr|sr|lifeestate|deceased)+$/;
const YES = /^(y|yes|true|x)$/i;
const PAST = /^(former|past|previous|prior|ex)/;

const ROLES: [LotRole, RegExp][] = [
  [
    'owner',
    /^(primary|secondary|joint|co|home|absentee|offsite|resident)?owner|^(member|trust(ee)?|spouse|landlord|llc|company|individual|o|)$/,
  ],
  ['tenant', /^(tenant|renter|rental|lessee|occupant|resident|t)s?$/],
  ['manager', /^(property)?(manager|management|agent|caretaker)/],
];

/** Access follows from being an owner, so a word that is not understood makes nobody one. */
function parseRole(cell: string, endsOn: string | null) {
  const word = normalizeWords(cell);
  if (PAST.test(word) && !endsOn) return undefined;
  return ROLES.find(([, pattern]) => pattern.test(word.replace(PAST, '')))?.[0];
}

/** Returns a function that reads the people in a row. It tells `note` what it leaves out. */
export function createPeopleParser(table: LotTable) {
  const { places, read, headings, rows } = table;
  const parseDate = createDateParser(rows.flatMap((one) => [read(one, 'startsOn'), read(one, 'endsOn')]));
  const markLayout = {
    columns: findMarkColumns(places.emailStatus ?? [], headings),
    headings,
    top: 0,
    score: 0,
  };
  const hasOnlyStatus = Object.keys(markLayout.columns).every((field) => field === 'status');
  const emailColumns = { email: EMAIL_COLUMNS.flatMap((column) => places[column] ?? []) };
  // Beside "Owner", a yes under "Renter" says that the lot is rented. Beside "Name", it says who they are.
  const namesOwners = [places.name, places.firstName, places.lastName]
    .flatMap((indexes) => indexes ?? [])
    .some((index) => /own|taxpayer/i.test(headings[index] ?? ''));
  const slots = SLOTS.filter((slot) =>
    ['name', 'firstName', 'lastName', 'email'].some((detail) => slot + detail in places),
  );

  function parseMark(cells: string[]) {
    const { mark, unclear } = parseMarks(cells, markLayout);
    // A roster's "Status" is as often about dues or occupancy.
    if (mark === 'pending' || (unclear && !hasOnlyStatus)) return 'paper-only';
    return mark === 'subscribed' ? undefined : mark;
  }

  return (one: FileRow, note: (reason: string) => void): RosterPerson[] => {
    const { cells, row } = withLinkedEmails(one, emailColumns);
    const list = (column: string) =>
      column in rosterColumns ? listValues(cells, places[column as LotColumn]) : [];
    const named = slots.map((slot) => {
      const first = (detail: string) =>
        list(slot + detail).find((cell) => detail !== 'name' || !NOBODY.test(normalizeWords(cell))) ?? '';
      // A spouse's surname is often left to be understood.
      const surname = slot === 'second.' && first('firstName') ? list('lastName')[0] : undefined;
      const whole = parseName((detail) => first(detail) || (detail === 'lastName' && surname) || '');
      const name = whole.replace(CARE_OF, '').replace(/\s+/g, ' ');
      const isName = !NOT_A_NAME.test(normalizeWords(name));
      if (!isName) note(`${quote(name)} is not a name, so nobody is added for it`);
      return {
        slot,
        name: isName && !NOBODY.test(normalizeWords(name)) ? name : '',
        careOf: CARE_OF.exec(whole)?.[1],
      };
    });
    const { street, secondLine, city, state, zip } = places;
    const mailing = readAddress(cells, { street, secondLine, city, state, zip });
    const careOf = list('careOf')[0] ?? named.find((person) => person.careOf)?.careOf;
    const dates = { startsOn: parseDate(read(one, 'startsOn')), endsOn: parseDate(read(one, 'endsOn')) };
    if (dates.startsOn && dates.endsOn && dates.endsOn < dates.startsOn)
      throw new RowProblem('The last date is before the first');
    const roleCell = isEmpty(read(one, 'role')) ? '' : read(one, 'role');
    const isRenter = !roleCell && !namesOwners && YES.test(read(one, 'tenant.name'));
    if (isRenter) note('This row is marked as a renter’s, so its people are tenants');
    const rowRole = isRenter ? 'tenant' : parseRole(roleCell, dates.endsOn);

    return named.flatMap(({ slot, name }) => {
      const emailCells = list(`${slot}email`);
      const [mailbox, ...spare] = emailCells.flatMap(parseMailboxes);
      if (!name && !mailbox) return [];
      const isHousehold = slot !== 'tenant.' && slot !== 'manager.';
      const role = isHousehold ? rowRole : (slot.slice(0, -1) as LotRole);
      if (!role) {
        note(`${quote(name)} is left out, since ${quote(roleCell)} is not Owner, Tenant or Manager`);
        return [];
      }
      const unusableEmail = mailbox || !emailCells[0] ? null : shorten(emailCells[0], 255);
      if (unusableEmail) note(`${quote(unusableEmail)} is not a valid email address, so it is not used`);
      if (spare.some(({ email }) => email !== mailbox?.email))
        note('Only the first email is used. For another person, add a row');
      const { data, error } = contactDetails.safeParse({
        name: name || mailbox?.name,
        address: isHousehold && mailing ? joinFilled('\n', careOf, mailing) : null,
        ...splitPhones(list(`${slot}phone`).filter((phone) => !ROUNDED.test(phone))),
      });
      if (error) throw new RowProblem(error.issues.map(({ message }) => message).join('. '));
      return {
        ...{ name: null, address: null, propertyAddress: null, phone: null, otherPhone: null, ...data },
        ...(isHousehold ? dates : { startsOn: null, endsOn: null }),
        row,
        role,
        email: mailbox?.email ?? null,
        unusableEmail,
        signer: (slot === '' && shorten(list('signer')[0] ?? '', 255)) || null,
        mark: isHousehold ? parseMark(cells) : undefined,
      };
    });
  };
}
