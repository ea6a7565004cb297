import { rosterColumns, type LotColumn } from '@cairn/contracts';
import { groupAddressColumns } from '../subscriber-imports/addresses';
import { normalizeWords } from '../subscriber-imports/cells';
import { findColumns, type Columns, type Field } from '../subscriber-imports/headings';

export type Mapping = (LotColumn | undefined)[];

const NUMBER = '(number|num|no|nbr|id)?';

/** For headings reduced to letters and digits. Where several columns fit one field, the earliest pattern wins. */
const HEADINGS: [LotColumn, RegExp][] = [
  ['number', new RegExp(`^lot(unit)?s?${NUMBER}$`)],
  ['number', new RegExp(`^(unit(lot)?|homesite|site|cabin|space|slip)${NUMBER}$`)],
  ['parcel', new RegExp(`^(major|(tax|assessors?)?parcel|apn|pin|pid|taxlot|folio)${NUMBER}$`)],
  ['parcelMinor', /^minor$/],
  [
    'weight',
    /^(percent(age)?(of)?)?((vot(e|ing))?(weight|shares?)|(numberof)?votes?|(voting|allocated)(interest|power))(percent(age)?)?$/,
  ],
  ['weight', /^(?!interest$)(percent(age)?(of)?)?(undivided|common|ownership)?interest(percent(age)?)?$/],
  ['role', /^(role|(resident|contact|member|person|owner)?type|relationship|owner(or)?(tenant|renter))$/],
  ['signer', /^(whosigns|signer|signatory|authorizedsigner|trustee|representative)$/],
  [
    'startsOn',
    /^from$|^(owner|member)?since$|^(ownership(account)?)?start(date)?$|^(purchase|closing|deed|movein)date$|^(date)?(purchased|acquired)$/,
  ],
  ['endsOn', /^until$|^(ownership(account)?)?end(date)?$|^moveout(date)?$|^(date)?sold$/],
  ['careOf', /^(attn(line)?|attention|careof|incareof)$/],
  ['balanceOn', /^(balance|statement)?(asof(date)?|date)$/],
  ['balance', /^(account|current|ending|open|outstanding|total)?bal(ance)?(due|owed|usd|asof.*)?$/],
  ['balance', /^(amount|total)(due|owed|owing)$/],
  ['balance', /^(total|amount|owed|owes|due)$/],
];

/** A bookkeeper's or an assessor's own number serves only where nothing else names the lot. */
const ACCOUNT = new RegExp(`^(account|acct)${NUMBER}$`);

const CUSTOMER = /^(customer|client)(name|job|fullname)?$/;

/** Lot numbers start again in each of these, and a file may have several. */
const BLOCK = new RegExp(
  `^(block|blk|building|bldg|tower|wing|phase|filing|section|sec|tract|division|div|plat|addition)(name|letter|${NUMBER})$`,
);

/** Parts of a street address that have a column of their own. */
const HOUSE = /^(property|situs|site|mail(ing)?)?(house|(house|street|st|address|civic)(number|num|no|nbr))$/;
const STREET_PART = /^(property|situs|site|mail(ing)?)?street(suffix|type|dir(ection)?)$/;

/** Assessors' abbreviations, spelled out as the residents' import knows them. */
const ABBREVIATIONS: [RegExp, string][] = [
  [/(?<=.)(if(different|other|any|known|applicable|not).*|optional)$/, ''],
  [/^address(mailing|property)$/, '$1address'],
  [/^(alt(ernate)?|offsite)address$/, 'mailingaddress'],
  [/streetname$/, 'street'],
  [/^(own(er)?add(r|ress)?|mail(ing)?add?r?)(?=cty|city|stt|state|zip)/, 'mailing'],
  [/^(own(er)?|mail)addr?(?=\d?$)|^addrline$/, 'mailingaddress'],
  [/^(situs|sitadd|siteadd)(?=cty|city|zip)/, 'situs'],
  [/^(situs(addr?)?|siteaddr?|unitaddress|location)$/, 'situsaddress'],
  [/cty$|citystate$/, 'city'],
  [/stt$/, 'state'],
  [/^(taxpayer|ownerofrecord)(name)?$/, 'owner'],
];

const SLOTS: [string, RegExp][] = [
  ['tenant.', /^(tenant|renter)s?1?(?!\d)/],
  ['manager.', /^((property)?manager|management(company)?|agent)s?/],
  ['second.', /^(spouse|partner|coowner|second(ary)?owner)s?|2$|(?<=owner|name)2/],
  ['third.', /3$|(?<=owner|name)3/],
  ['fourth.', /4$|(?<=owner|name)4/],
  ['', /^primary|1$|(?<=owner|name)1/],
];
const DETAILS = ['name', 'firstName', 'lastName', 'email', 'phone'] as const;
const MARKS: Field[] = ['isSubscribed', 'hasAgreed', 'hasLeft', 'wantsPaper', 'hasBounced', 'status'];

const findField = (heading: string) => Object.keys(findColumns([heading]))[0] as Field | undefined;

/** "Owner Email 2" is the second owner's email, but a lone owner's "Email 2" is only a spare. */
function findPersonColumn(heading: string, headings: string[]) {
  const [slot = '', pattern] = SLOTS.find(([, one]) => one.test(heading)) ?? [];
  const bare = pattern ? heading.replace(pattern, '') || 'name' : heading;
  const detail = DETAILS.find((one) => one === findField(bare));
  if (!detail) return undefined;
  const isName = (other: string) =>
    pattern?.test(other) && /name/i.test(findField(other.replace(pattern, '') || 'name') ?? '');
  if (/^(email|phone)$/.test(detail) && /\d/.test(heading) && !headings.some(isName)) return detail;
  return slot + detail in rosterColumns ? ((slot + detail) as LotColumn) : undefined;
}

function mapAddresses(mapping: Mapping, headings: string[]) {
  const zipAt = headings.findIndex((heading) => findField(heading) === 'zip');
  // An "Address 2" that follows the whole of an address is another address, not its second line.
  const secondAt = zipAt < 0 ? -1 : headings.indexOf('address2', zipAt);
  const named = headings.map((heading, index) => {
    if (mapping[index]) return '';
    return secondAt >= 0 && index >= secondAt
      ? heading.replace(/^(address|city|state|zip(code)?)2$/, 'mailing$1')
      : heading;
  });
  const groups = groupAddressColumns(named, findColumns(named));
  const ofLot =
    groups.find(({ place }) => place === 'property') ??
    groups.find(({ place }) => place === 'plain' || place === 'home');
  const others = groups.filter((group) => group !== ofLot && group.place !== 'property');
  const mailing = others.find(({ place }) => place === 'mailing') ?? others[0];
  const parts = [
    ['wholeAddress', 'lotStreet', 'street'],
    ['street', 'lotStreet', 'street'],
    ['secondLine', 'lotSecondLine', 'secondLine'],
    ['city', 'lotCity', 'city'],
    ['state', 'lotState', 'state'],
    ['zip', 'lotZip', 'zip'],
  ] as const;
  for (const [part, lotColumn, mailingColumn] of parts) {
    for (const index of ofLot?.[part] ?? []) mapping[index] = lotColumn;
    for (const index of mailing?.[part] ?? []) mapping[index] = mailingColumn;
  }
}

/** A house number goes with the street after it, and a suffix with the one before. */
function mapStreetParts(mapping: Mapping, headings: string[]) {
  const streets = [...mapping.keys()].filter(
    (index) => mapping[index] === 'lotStreet' || mapping[index] === 'street',
  );
  for (const [index, heading] of headings.entries()) {
    const [last, next] = [streets.findLast((at) => at < index), streets.find((at) => at > index)];
    const isHouse =
      HOUSE.test(heading) || (/^(number|num|no)$/.test(heading) && headings[index + 1] === 'street');
    const at = isHouse ? (next ?? last) : STREET_PART.test(heading) ? (last ?? next) : undefined;
    if (at !== undefined) mapping[index] ??= mapping[at];
  }
}

/** An aging report names each lot as a customer, in a first column that may have no heading. */
function findCustomer(headings: string[]) {
  const index = headings.findIndex((heading) => CUSTOMER.test(heading));
  return index < 0 && headings[0] === '' && headings.includes('current') ? 0 : index;
}

export const NAMING: LotColumn[] = ['number', 'parcel', 'lotStreet'];
export const namesLots = (mapping: Mapping) => NAMING.some((column) => mapping.includes(column));

/** Keeps the signs that tell "Street #" from "Street", and "% Interest" from "Interest". */
const toWords = (cell: string) =>
  normalizeWords(cell.replace('%', 'percent').replace(/(?<=(street|st|address) ?)#\s*$/i, 'number'));

/** What each column holds, by its heading. */
export function mapHeadings(cells: string[]): Mapping {
  const headings = cells.map((cell) =>
    cell.length > 60 || cell.includes('@')
      ? ''
      : ABBREVIATIONS.reduce((heading, [short, long]) => heading.replace(short, long), toWords(cell)),
  );
  const mapping: Mapping = headings.map(() => undefined);
  for (const [column, pattern] of HEADINGS) {
    const index = headings.findIndex((heading) => pattern.test(heading));
    if (index >= 0 && !mapping.includes(column)) mapping[index] = column;
  }
  const accountAt = headings.findIndex((heading) => ACCOUNT.test(heading));
  if (accountAt >= 0 && !mapping.includes('number') && !mapping.includes('parcel'))
    mapping[accountAt] = 'number';

  for (const [index, heading] of headings.entries()) {
    const field = findField(heading);
    if (BLOCK.test(heading)) mapping[index] ??= 'block';
    else if (field === 'neighbourhoods') mapping[index] ??= 'neighbourhood';
    else if (field && MARKS.includes(field)) mapping[index] ??= 'emailStatus';
    else if (heading) mapping[index] ??= findPersonColumn(heading, headings);
  }
  mapAddresses(mapping, headings);
  mapStreetParts(mapping, headings);
  const customerAt = mapping.includes('balance') && !namesLots(mapping) ? findCustomer(headings) : -1;
  if (customerAt >= 0) mapping[customerAt] = 'number';
  return mapping;
}

/** The columns about email, as the residents' import reads them. One that the board chose means "may be emailed". */
export function findMarkColumns(indexes: number[], headings: string[]) {
  const columns: Columns = {};
  for (const index of indexes) {
    const field = findField(headings[index] ?? '');
    (columns[field && MARKS.includes(field) ? field : 'hasAgreed'] ??= []).push(index);
  }
  return columns;
}
