const PLACE = '(home|mailing|postal|street|property|physical|business|residential)*';
const part = (names: string) => new RegExp(`^${PLACE}(address\\d?)?(${names})$`);
const PARTNER = '(spouse|partner|coowner|(owner|resident)2|second(owner|resident))s?';

/** How people and programs head each column, with only the letters and digits kept. The first match wins. */
const HEADINGS = {
  hasAgreed: /^(email)?(subscribed|optin|optedin|consent)$|^(ok(ay)?to|may|can)email$/,
  hasLeft: /^(email)?(unsubscribed?|unsubtime|optout|optedout|do(no|n)t(email|contact))$/,
  partnerEmail: new RegExp(`^${PARTNER}email(address)?$`),
  partnerName: new RegExp(`^${PARTNER}(name)?$`),
  email:
    /(email|^mail|courriel|correo(electronico)?)s?\d*(addr\w*|adress?e?|id|value|home|work|primary|required|optional)?\d*$/,
  firstName: /^(owner|resident|contact)?((first|given|fore|f)names?|first|prenom|vorname|nombre)$/,
  lastName: /^(owner|resident|contact)?((last|family|sur|l)names?|last|nom|nachname|apellidos?)$/,
  name: /^((full|display|contact|your|member|resident|(home)?owner)[s1]?)?names?$|^(resident|(home)?owner|member|contact)[s1]?$/,
  phone: /(phone|^mobile|^cell|^tel|^telefono?)s?\d*(number|no|value|home|cell|mobile)?\d*$/,
  wholeAddress: part('formatted'),
  secondLine: /^(mailing|street)?(address(line)?|street)2$|^(apt|apartment|suite)$/,
  street: part('address|addr|street|line1|pobox'),
  city: part('city|town|citystatezip'),
  state: part('state|region|province|stateprovince'),
  zip: part('zip|zipcode|postalcode|postcode|zippostalcode'),
  status: /^(e?mail|subscription|subscriber|member|contact)?(marketing)?status$/,
  hasBounced: /^(cleantime|bounced)$/,
};

export type Field = keyof typeof HEADINGS;

/** Where each field may be found in a row, best first. */
export type Columns = Partial<Record<Field, number[]>>;

const LONGEST_HEADING = 60;
const FIELDS = Object.keys(HEADINGS) as Field[];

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
    // Mailchimp's own guess at where someone reads their mail is no part of their address.
    if (!field || cell === 'REGION') continue;
    // Letters go where the owner's post goes, which for a cabin is seldom the cabin.
    if (heading.startsWith('mailing')) (columns[field] ??= []).unshift(index);
    else (columns[field] ??= []).push(index);
  }
  return columns;
}
