const PLACE = '(home|mailing|postal|street|property|physical|business|residential)*';
const part = (names: string) => new RegExp(`^${PLACE}(address\\d?)?(${names})$`);

/** How people and programs head each column, with only the letters and digits kept. The first match wins. */
const HEADINGS = {
  email:
    /(email|^mail|courriel|correo(electronico)?)s?\d*(addr\w*|adress?e?|id|value|home|work|primary|required|optional)?\d*$/,
  firstName: /^(owner|resident|contact)?((first|given|fore|f)names?|first|prenom|vorname|nombre)$/,
  lastName: /^(owner|resident|contact)?((last|family|sur|l)names?|last|nom|nachname|apellidos?)$/,
  name: /^((full|display|contact|your|member|resident|(home)?owner)s?)?names?$|^(resident|(home)?owner|member|contact)s?$/,
  phone: /(phone|^mobile|^cell|^tel|^telefono?)s?\d*(number|no|value|home|cell|mobile)?\d*$/,
  wholeAddress: part('formatted'),
  secondLine: /^(mailing|street)?(address(line)?|street)2$|^(apt|apartment|suite)$/,
  street: part('address|addr|street|line1|pobox'),
  city: part('city|town|citystatezip'),
  state: part('state|region|province|stateprovince'),
  zip: part('zip|zipcode|postalcode|postcode|zippostalcode'),
  status: /^(e?mail|subscription|subscriber|member|contact)?(marketing)?status$/,
  hasAgreed: /^(email)?(subscribed|optin|optedin|consent)$/,
  hasLeft: /^(email)?(unsubscribed?|unsubtime|optout|optedout|donotemail)$/,
  hasBounced: /^(cleantime|bounced)$/,
};

export type Field = keyof typeof HEADINGS;

/** Where each field may be found in a row, best first. */
export type Columns = Partial<Record<Field, number[]>>;

const LONGEST_HEADING = 60;
const CHECKED_FIRST: Field[] = ['hasLeft'];
const FIELDS = [...new Set([...CHECKED_FIRST, ...(Object.keys(HEADINGS) as Field[])])];

export const plainly = (words: string) =>
  words
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

export function columnsNamedBy(cells: string[]) {
  const columns: Columns = {};
  for (const [index, cell] of cells.entries()) {
    if (cell.length > LONGEST_HEADING || cell.includes('@')) continue;
    const heading = plainly(cell);
    const field = FIELDS.find((one) => HEADINGS[one].test(heading));
    if (!field) continue;
    // Letters go where the owner's post goes, which for a cabin is seldom the cabin.
    if (heading.startsWith('mailing')) (columns[field] ??= []).unshift(index);
    else (columns[field] ??= []).push(index);
  }
  return columns;
}
