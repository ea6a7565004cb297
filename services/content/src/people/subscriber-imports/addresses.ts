import { joinFilled, listValues, normalizeWords } from './cells';

/** Heading prefixes that say which of a person's addresses a column belongs to. */
const PLACES = {
  mailing: '(?:owners?)?(?:mailing|mail|postal|billing)|owners?',
  home: 'home|residential',
  property: 'property|physical|site|situs|cabin|lot',
  business: 'business|work',
};
type Place = keyof typeof PLACES | 'plain';

const PREFIX = Object.entries(PLACES).map(([place, words]) => `(?<${place}>${words})`);
/** Google numbers a contact's addresses: "Address 2 - City". */
const part = (names: string) =>
  new RegExp(`^(?:${PREFIX.join('|')})??(?:street)?(?:address(?<number>\\d)?)?(?:${names})$`);

export const ADDRESS_HEADINGS = {
  wholeAddress: part('formatted'),
  secondLine: part('(address|addr|street|line)2|apt|apartment|suite|extendedaddress'),
  street: part('(address|addr|street)1?|line1|pobox'),
  city: part('city|town|citystatezip'),
  state: part('state|region|province|stateprovince'),
  zip: part('zip|zipcode|postalcode|postcode|zippostalcode'),
};
type Part = keyof typeof ADDRESS_HEADINGS;
const PARTS = Object.keys(ADDRESS_HEADINGS) as Part[];

/** The columns of one address. */
export type AddressColumns = { place: Place; number?: string; isTownUnnamed?: boolean } & Partial<
  Record<Part, number[]>
>;

/** A heading that names no place, such as "City", belongs to the address before it. */
export function groupAddressColumns(headings: string[], columns: Partial<Record<Part, number[]>>) {
  const found = PARTS.flatMap((name) => (columns[name] ?? []).map((index) => ({ name, index })))
    .sort((one, other) => one.index - other.index)
    .map(({ name, index }) => {
      const heading = normalizeWords(headings[index] ?? '');
      const { number, ...places } = ADDRESS_HEADINGS[name].exec(heading)?.groups ?? {};
      const place = (Object.keys(places).find((one) => places[one]) ?? 'plain') as Place;
      return { name, index, heading, place, number };
    });

  const groups: (AddressColumns & { from: number; heading: string })[] = [];
  for (const { name, index, heading, place, number } of found) {
    if (name !== 'street' && name !== 'wholeAddress') continue;
    const same = groups.findLast((group) => group.place === place && group.number === number);
    if (same && same.heading !== heading) (same[name] ??= []).push(index);
    else groups.push({ place, number, from: index, heading, [name]: [index] });
  }
  // If the first such heading comes before any street, assume that they all do.
  const isTownFirst = found[0]?.place === 'plain' && found[0].index < (groups[0]?.from ?? 0);
  for (const { name, index, place, number } of found) {
    if (name === 'street' || name === 'wholeAddress') continue;
    const named = groups.filter((group) => group.place === place && group.number === number);
    const unnamed = groups.filter((group) => place === 'plain' || group.place === 'plain');
    const choices = named.length > 0 && (place !== 'plain' || number) ? named : unnamed;
    const [last, next] = [
      choices.findLast(({ from }) => from < index),
      choices.find(({ from }) => from > index),
    ];
    const group = isTownFirst ? (next ?? last) : (last ?? next);
    if (!group) continue;
    (group[name] ??= []).push(index);
    if (name === 'city') group.isTownUnnamed = place === 'plain';
  }
  return groups;
}

/** The states and territories whose ZIP codes begin with a zero. */
const ZERO_STATES =
  /^(ct|ma|me|nh|nj|ri|vt|pr|vi|ae|connecticut|massachusetts|maine|newhampshire|newjersey|rhodeisland|vermont|puertorico)$/;

/** Repairs a ZIP code that a spreadsheet has kept as a number. Elsewhere, four digits may be a foreign code. */
function repairZip(cell: string, state: string) {
  const digits = cell.replace(/\.0+$/, '');
  const hasLostZeros = /^(\d{3,4}|\d{7,8})$/.test(digits) && ZERO_STATES.test(normalizeWords(state));
  const zip = hasLostZeros ? digits.padStart(digits.length < 5 ? 5 : 9, '0') : digits;
  return zip.replace(/^(\d{5})(\d{4})$/, '$1-$2');
}

export function formatAddress(cells: string[], columns: AddressColumns) {
  const read = (name: Part) => listValues(cells, columns[name])[0] ?? '';
  const street = read('wholeAddress') || read('street');
  if (!street || read('wholeAddress')) return street;
  const town = joinFilled(
    ' ',
    joinFilled(', ', read('city'), read('state')),
    repairZip(read('zip'), read('state')),
  );
  // A street that ends in a ZIP code is a full address, so any town column belongs to another.
  const isWhole = /\b[A-Z]{2},? \d{5}(-\d{4})?$/.test(street);
  return joinFilled('\n', street, read('secondLine'), isWhole ? '' : town);
}

/** Prefers the mailing address, since a cabin's owner seldom gets mail at the cabin. */
export function parseAddresses(cells: string[], groups: AddressColumns[]) {
  // One set of town columns may serve whichever of two streets a row has.
  const filled = groups.filter((group) => formatAddress(cells, group));
  const [townOwner, ...others] = groups.filter(({ city }) => city);
  const sharedTown = filled.length === 1 &&
    others.length === 0 && { city: townOwner?.city, state: townOwner?.state, zip: townOwner?.zip };
  const listAt = (...places: Place[]) =>
    places
      .flatMap((place) => groups.filter((group) => group.place === place))
      .map((group) => formatAddress(cells, { ...(townOwner?.isTownUnnamed && sharedTown), ...group }))
      .filter(Boolean);
  const [mailing] = listAt('mailing');
  const [home] = listAt('home', 'plain');
  const [property] = listAt('property');
  return {
    address: mailing ?? home ?? (property ? undefined : listAt('business')[0]),
    propertyAddress: property ?? (mailing && home),
  };
}
