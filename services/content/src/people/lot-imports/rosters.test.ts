import { rosterColumns } from '@cairn/contracts';
import { buildWorkbook } from '@cairn/tests/workbooks';
import { expect, test } from 'vitest';
import { createQuestions } from '../subscriber-imports/questions';
import { openTable } from './open-table';
import { readRoster } from './read-roster';
import { createDateParser, parseBalance } from './values';

async function read(file, columns, answers) {
  const ask = createQuestions(answers);
  return readRoster(await openTable(Buffer.from(file), { columns }, rosterColumns, ask), ['Pika Ridge'], ask);
}

test('a row for each person, under a title, with addresses on two lines', async () => {
  const { lots, skipped } = await read(`Lots
Lot,First Name,Last Name,Email,Phone (Mobile),Phone (Home),Address,OwnershipAccountStartDate
12A,Ira,Vale,IRA@example.org,555-0101,555-0102,"12 Alder Way
Marmot Pass, WA 00000",3/5/2019
007,Eli,Ross,,,,7 Fern Way,
12a,June,Okoro,n/a,,,PO Box 9,3/5/2019
Total,3`);

  expect(skipped).toEqual([]);
  expect(lots).toMatchObject([
    {
      number: '12A',
      address: '12 Alder Way\nMarmot Pass, WA 00000',
      people: [
        {
          name: 'Ira Vale',
          email: 'ira@example.org',
          phone: '555-0101',
          otherPhone: '555-0102',
          address: null,
          startsOn: '2019-03-05',
        },
        { name: 'June Okoro', email: null, address: 'PO Box 9', role: 'owner' },
      ],
    },
    { number: '007' },
  ]);
});

test('a row for each lot, with numbered owners, a tenant and another address', async () => {
  const { lots } = await read(
    `Unit Id;Address;City;State;Zip;Owner Name 1;Owner Email 1;Owner Phone 1;Owner Name 2;Owner Email 2;Owner 3;Address 2;City 2;State 2;Zip 2;Tenant;Tenant Email;Subdivision;Votes
4;4 Alder Way;Marmot;WA;00000;Ira Vale;ira@example.org;555-0101;June Okoro;june@example.org;Sam Vale;9 Elm St;Harbor;MA;21340007;Wren Hale;wren@example.org;PIKA RIDGE;1/3`,
  );

  const address = '9 Elm St\nHarbor, MA 02134-0007';
  expect(lots).toMatchObject([
    {
      ...{
        number: '4',
        address: '4 Alder Way\nMarmot, WA 00000',
        neighbourhood: 'Pika Ridge',
        weight: '1/3',
      },
      people: [
        { name: 'Ira Vale', email: 'ira@example.org', phone: '555-0101', address },
        { name: 'June Okoro', email: 'june@example.org', phone: null, address },
        { name: 'Sam Vale', role: 'owner' },
        { name: 'Wren Hale', email: 'wren@example.org', role: 'tenant', address: null },
      ],
    },
  ]);
});

test.each([
  'REED OMAR T & TESS B',
  'HALE WREN & FENN ADA',
  'ASH & THISTLE LLC',
  'TARN BEA TTEE',
  'TARN FAMILY REV TRUST',
  'COLE EZRA JR ET AL',
  'COLE EZRA ET UX',
  'ESTATE OF MAUD FINCH',
])('an assessor’s %s stays whole, and a care-of line is no owner', async (owner) => {
  const { lots } =
    await read(`parcel_id,account,owner,owner2,ownerAdd,ownAddCty,ownAddStt,ownAddZip,situsAdd,legalDesc
04321-07-002-000,R004321,${owner},C/O BIRCH MGMT,PO BOX 4,HARBOR,MA,021340007,8 TALUS LOOP,LOT 8 BLK 2`);

  expect(lots).toMatchObject([
    {
      ...{ number: '', parcel: '04321-07-002-000', address: '8 TALUS LOOP' },
      people: [{ name: owner, address: 'C/O BIRCH MGMT\nPO BOX 4\nHARBOR, MA 02134-0007' }],
    },
  ]);
});

test('a parcel number in two parts gets back the zeros that a workbook dropped', async () => {
  const headings = [
    'AcctNbr',
    'Major',
    'Minor',
    'TaxpayerName',
    'AttnLine',
    'AddrLine',
    'CityState',
    'ZipCode',
  ];
  const rows = [[54321008001, 54321, 80, 'HALE WREN', 'ATTN ADA', 'PO BOX 4', 'MARMOT WA', '00000']];

  expect((await read(buildWorkbook({ Parcels: [headings, ...rows] }))).lots).toMatchObject([
    {
      parcel: '0543210080',
      address: '',
      people: [{ name: 'HALE WREN', address: 'ATTN ADA\nPO BOX 4\nMARMOT WA 00000' }],
    },
  ]);
});

test.each([
  ['Lot;Votes\n5;0,5', { weight: '0.5' }],
  ['Block,Lot,Owner\n2,5,Ira Vale', { number: '2-5' }],
  ['Lot #,Owner,Email,Email 2\n5,Ira Vale,,ira@example.org', { people: [{ email: 'ira@example.org' }] }],
  ['Lot,First,Last,Spouse First Name\n5,Ira,Vale,Sam', { people: [{}, { name: 'Sam Vale' }] }],
  [
    'Lot,Name,Type\n5,Ira Vale,Renter\n5,Eli Ross,Former owner\n5,Sam Vale,Guest',
    { people: [{ role: 'tenant' }] },
  ],
  ['Phase,Block,Lot\nII,2,5', { number: 'II-2-5' }],
  ['Lot,House #,Street\n5,12,Oak St', { address: '12 Oak St' }],
  ['Street #,Street Name,Street Suffix,City\n12,Oak,St,Kent', { address: '12 Oak St\nKent' }],
  ['Lot,House No.,Address\n5,12,12 Oak St', { address: '12 Oak St' }],
  [
    'Lot,Address,Owner,Mailing Address (if different),% Interest\n5,5 Fern Way,Ira Vale,PO Box 4,1.25%',
    { address: '5 Fern Way', weight: '0.0125', people: [{ address: 'PO Box 4' }] },
  ],
  ['Lot,Owner,Renter\n5,Ira Vale,Yes', { people: [{ name: 'Ira Vale', role: 'owner' }] }],
  ['Lot,Name,Renter\n5,Ira Vale,Yes', { people: [{ name: 'Ira Vale', role: 'tenant' }] }],
  ['Lot,owner,owner2,owner3\n5,VALE IRA,ET AL,JT TEN', { people: [{ name: 'VALE IRA' }] }],
  ['Lot,Votes\n5,66.6666666666667%', { weight: '2/3' }],
  ['Lot,Votes\n5,0.00546448087431694', { weight: '1/183' }],
  ['Lot,Votes\n5,0.333', { weight: '0.333' }],
  ['Lot,Votes\n5,0.123456789012345', { weight: '0.123456789012345' }],
  ['Lot,Owner\n0,Vacant', { number: '0', people: [] }],
  ['Lot,Owner,Email,OK to email\n5,Ira Vale,ira@example.org,no', { people: [{ mark: 'paper-only' }] }],
  ['Lot,Owner,Email,Status\n5,Ira Vale,ira@example.org,Rented', { people: [{ mark: undefined }] }],
  [
    'Property Address,Address,Owner\n5 Fern Way,PO Box 4,Ira Vale',
    { address: '5 Fern Way', people: [{ address: 'PO Box 4' }] },
  ],
])('%j is read', async (file, lot) => expect((await read(file)).lots).toMatchObject([lot]));

test.each([
  ['Lot,Owner\n,Ira Vale', 'There is no lot number'],
  ['Parcel,Owner\n1.23457E+11,Ira Vale', 'A spreadsheet has rounded'],
  ['Lot,Owner\nPrepared by the secretary', 'looks like a note'],
  ['Lot,Votes\n5,3-Jan', 'is not a voting weight'],
  ['Lot,Parcel\n5,100\n5,200', 'another parcel number'],
  ['Lot,Address,Owner\n5,1 Oak St,Ira Vale\n5,9 Elm St,Eli Ross', 'If they are different homes'],
  ['Lot,Unit,Owner\n5,A,Ira Vale\n5,B,Eli Ross', 'several units'],
  ['Lot,Owner,From\n5,Ira Vale,\n5,Sam Vale,spring', 'is not a date'],
])('%j skips its lot, and says why', async (file, reason) => {
  expect(await read(file)).toMatchObject({
    lots: [],
    skipped: expect.arrayContaining([{ row: expect.any(Number), reason: expect.stringContaining(reason) }]),
  });
});

test.each(['Building,Unit', 'Phase,Lot', 'Filing No.,Lot', 'Section,Lot'])(
  '%s tells two homes apart',
  async (headings) => {
    const { lots } = await read(`${headings},Owner\nA,101,Ira Vale\nB,101,Eli Ross`);
    expect(lots.map(({ number }) => number)).toEqual(['A-101', 'B-101']);
  },
);

test('the board can say that a second address is for mail, and that two columns are one street', async () => {
  const file = 'Lot,Ref,Way,Owner\n5,1,Oak St,Ira Vale\n5,9,Elm St,Eli Ross';
  expect((await read(file, '1:lotStreet,2:lotStreet', 'addresses:mailing')).lots).toMatchObject([
    { address: '1 Oak St', people: [{ address: null }, { address: '9 Elm St' }] },
  ]);
});

test.each([
  ['Lot,Votes\n5,0.333333333333333\n6,0.333333333333333', 'is read as 1/3'],
  ['Major,Minor,AddrLine,CityState\n1,10,PO BOX 4,MARMOT WA\n1,20,PO BOX 5,MARMOT WA', 'this row and 1 more'],
  ['Lot,owner,owner2\n5,VALE IRA,ET AL', '“ET AL” is not a name'],
])('%j gets one note', async (file, words) =>
  expect((await read(file)).notes).toEqual([{ row: 2, reason: expect.stringContaining(words) }]),
);

test('the board names the columns of a file that has no headings', async () => {
  await expect(read('5,Ira Vale')).rejects.toThrow('No column of lot numbers');
  expect((await read('5,Ira Vale\n6,Eli Ross', '0:number,1:name')).lots).toMatchObject([
    { number: '5', people: [{ name: 'Ira Vale' }] },
    { number: '6' },
  ]);
});

test.each([
  '3/5/2019',
  '03-05-19',
  '5.3.2019',
  '2019-03-05 00:00',
  '20190305',
  '43529',
  '2019/3/5',
  'March 5, 2019',
  '5-Mar-19',
])('%s is a date', (cell) => expect(createDateParser([])(cell)).toBe('2019-03-05'));

test('one date with its day first shows how to read the others', () =>
  expect(createDateParser(['25/12/2019'])('5/3/2019')).toBe('2019-03-05'));

test.each([
  ['$1,250.00', '1250.00'],
  ['(40.00)', '-40.00'],
  ['$ (1,040.5)', '-1040.50'],
  ['40.00 CR', '-40.00'],
  ['40 DR', '40.00'],
  ['-$40', '-40.00'],
  ['40.00-', '-40.00'],
  ['$ -', '0.00'],
  ['-0.00', '0.00'],
  ['1.250,75', '1250.75'],
  ['66.6666666666667', '66.67'],
])('the balance %s is %s', (cell, balance) => expect(parseBalance(cell)).toBe(balance));

test.each(['paid', '1.250', '1,25,0', '$', '99999999999'])('%s is not a balance', (cell) =>
  expect(() => parseBalance(cell)).toThrow('is not an amount'),
);
