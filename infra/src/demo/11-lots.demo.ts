import { text } from 'node:stream/consumers';
import { administrator, type Actor, type NewTie } from '@cairn/contracts';
import type { Runtime } from '@cairn/runtime';
import { dayFromNow } from './days';

const TOWN = 'Whistling Marmot Pass, WA 00000';
const PER_STREET = 12;
const STREETS = [
  ['Alder Way', 'Larch Hollow'],
  ['Snowberry Lane', 'Summit Meadows'],
  ['Talus Loop', 'Pika Ridge'],
  ['Sluice Road', 'Tin Cup Creek'],
  ['Depot Street', 'Old Depot'],
] as const;

const mailed = (name: string, email: string) => ({ name, email: `${email}@example.org` });
const cabinCompany = {
  name: 'Scree & Timber LLC',
  signer: 'Corwin Flintlock',
  address: '200 Harbor Avenue, Suite 4\nPort Fiction, WA 00000',
};

/** By lot number. Those who are on the residents' list already are found by their email or address. */
// prettier-ignore
const PEOPLE: Record<number, NewTie[]> = {
  1: [mailed('Marit Oakhollow', 'marit'), mailed('Bram Oakhollow', 'bram')],
  3: [mailed('Hollis Winterbourne', 'hollis')],
  4: [mailed('Hollis Winterbourne', 'hollis')],
  6: [{ name: 'Odile Fernsby', address: `12 Alder Way\n${TOWN}` }],
  9: [{ ...mailed('Hazelmere Family Trust', 'rosalind'), signer: 'Rosalind Hazelmere' }],
  13: [{ name: 'Maud Pellingham', address: `3 Snowberry Lane\n${TOWN}` }],
  15: [mailed('Ingrid Mossvale', 'ingrid')],
  18: [{ ...mailed('Linus Farthing', 'linus'), address: '77 Seaglass Court\nDistant Shore, OR 00000' }, { ...mailed('Dov Larkspur', 'dov'), role: 'tenant', startsOn: dayFromNow(-400) }],
  22: [mailed('Anselm Birchwater', 'anselm')],
  28: [mailed('Inés Calloway', 'ines'), mailed('Mateo Calloway', 'ines')],
  30: [mailed('Suki Thornquist', 'suki')],
  35: [{ name: 'Estate of Alma Rimrock', signer: 'Percy Rimrock', address: 'PO Box 310\nPort Fiction, WA 00000' }],
  38: [mailed('Caspian Reedwhistle', 'caspian')],
  41: [mailed('Teodor Quillfeather', 'teodor')],
  44: [mailed('Tamsin Overdale', 'tamsin')],
  48: [mailed('Leopold Screewell', 'leoplod')],
  50: [{ name: 'Augustin and Bea Tarn', address: `PO Box 7\n${TOWN}` }],
  53: [mailed('Suki Thornquist', 'suki')],
  55: [cabinCompany, { ...mailed('Pass Cabin Care', 'cabincare'), role: 'manager' }],
  56: [cabinCompany, { ...mailed('Wren Ashgrove', 'wren'), role: 'tenant', startsOn: dayFromNow(-150) }],
};

/** How many days ago each of these lots was sold, and by whom. */
const SALES: Record<number, [days: number, seller: string]> = {
  4: [700, 'Gideon Marlpit'],
  15: [1500, 'Hester Vanterpool'],
  38: [95, 'Lucan Thistlewood'],
  55: [2200, 'Prudence Yarrow'],
};

const FIRST_NAMES =
  'Arlo Beatrix Cormac Delphine Emeric Freya Garrick Imogen Jasper Keziah Lowell Mirabel Nils'.split(' ');
const [SURNAME_STARTS, SURNAME_ENDS] = [
  'Alder Bracken Cinder Elder Fallow Gorse Heather Ivy Kettle Linden Moss'.split(' '),
  'by combe field gate mere wick worth'.split(' '),
];
const pick = (list: string[], serial: number) => list[serial % list.length] ?? '';

/** The neighbors whom no other part of the demo names. A few are couples, and a few have no email. */
function listOtherOwners(number: number): NewTie[] {
  const surname = pick(SURNAME_STARTS, number) + pick(SURNAME_ENDS, number);
  const [first, partner] = [pick(FIRST_NAMES, number), pick(FIRST_NAMES, number + 5)];
  const owner =
    number % 5 === 0 ? { name: `${first} ${surname}` } : mailed(`${first} ${surname}`, `${first}.${surname}`);
  return number % 3 === 2 ? [owner, { name: `${partner} ${surname}` }] : [owner];
}

const BALANCES: Record<number, string> = {
  1: '185.00',
  9: '(40.00)',
  18: '370.00',
  35: '1110.00',
  47: '185.00',
};

/** Sales are entered as dates, since recording one would mail the buyer. */
export async function fill({ services }: Runtime, actor: Actor) {
  const api = services.as({ ...administrator, actor });
  const balances = ['Lot,Balance'];
  // He has only a phone, so he is given by his id.
  const { items } = await api('GET /api/admin/subscribers', { query: { search: 'Ezra Coldbrook' } });
  const named: typeof PEOPLE = { ...PEOPLE, 33: items.map(({ id }) => ({ id })) };
  for (const [place, [street, neighbourhood]] of STREETS.entries()) {
    for (let along = 1; along <= PER_STREET; along++) {
      const number = place * PER_STREET + along;
      const [days, seller] = SALES[number] ?? [];
      const soldOn = days ? dayFromNow(-days) : undefined;
      const people = (named[number] ?? listOtherOwners(number)).map((person) => ({
        startsOn: soldOn,
        ...person,
      }));
      const house = number === 13 ? 3 : number === 48 ? 40 : along * 2;
      const lot = await api('POST /api/admin/lots', {
        body: {
          number: String(number),
          parcel: `004100-${String(number * 10).padStart(4, '0')}`,
          address: `${house} ${street}\n${TOWN}`,
          neighbourhood,
          // Lots with no cabin on them.
          weight: [4, 53].includes(number) ? '0.5' : '1',
          people: seller ? [...people, { name: seller, endsOn: soldOn }] : people,
        },
      });
      balances.push(`${number},${BALANCES[number] ?? '0.00'}`);

      const { id, email } = lot.people.find((person) => person.role === 'owner' && person.email) ?? {};
      if (id && email && number % 4 !== 0)
        await api('PUT /api/admin/subscribers/:id/notice-consent', {
          params: { id },
          body: { source: 'Signed form, in the owners’ binder', givenOn: dayFromNow(-60) },
        });
    }
  }
  const request = {
    method: 'POST',
    url: `/api/admin/lots/balances/import?on=${dayFromNow(-12)}`,
    body: balances.join('\n'),
  } as const;
  await text(await services.open(request, { ...administrator, actor }));
}
