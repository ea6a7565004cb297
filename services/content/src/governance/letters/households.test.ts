import { expect, test } from 'vitest';
import { hasZipCode } from '../../people';
import { formatAddressBlock } from './address-block';
import { groupHouseholds } from './households';

const owner = (name, lot, address) => ({
  ownerId: name,
  name,
  lotId: lot,
  lotNumber: lot,
  signer: null,
  address,
});
const listNames = (...owners) =>
  groupHouseholds(owners).map((all) =>
    all
      .map(({ name }) => name)
      .sort()
      .join(),
  );
const TOWN = 'Marmot Pass, WA 98000';

test.each([
  [1, `12 North Alder Street\n${TOWN}`, '12 N. ALDER ST., MARMOT PASS WA 98000-1234'],
  [1, `12 Alder Ln Apt 4B\n${TOWN}`, '12 alder lane #4-b, Marmot Pass, Washington 98000'],
  [1, `P.O. Box 12\n${TOWN}`, 'Post Office Box 12'],
  [1, '12 Peña Rd', `12 Pena Road\n${TOWN}`],
  [2, '12 Alder Lane', '12 Alder Lane Unit B'],
  [2, `12 Alder Lane Apt 4\n${TOWN}`, `12 Alder Lane Apt 5\n${TOWN}`],
  [2, `12 Alder Lane\n${TOWN}`, `12 Alder Court\n${TOWN}`],
  [2, `12 Alder Lane\n${TOWN}`, '12 Alder Lane\nMarmot Pass, WA 98001'],
  [2, 'PO Box 12345', 'PO Box 12346'],
  [2, '12 Alder Lane', '121 Alder Lane'],
])('co-owners get %i at %j and %j', (letters, one, other) => {
  expect(groupHouseholds([owner('Ada', '1', one), owner('Bo', '1', other)])).toHaveLength(letters);
});

test('lots and co-owners chain into one household, and strangers at one address do not join it', () => {
  const at = (name, lot) => owner(name, lot, '5 Main St');
  expect(listNames(at('Ada', '1'), at('Bo', '2'), at('Cy', '3'), at('Ada', '4'), at('Bo', '4'))).toEqual([
    'Ada,Ada,Bo,Bo',
    'Cy',
  ]);
});

test('an address with no town does not join two towns', () => {
  const addresses = ['12 Alder Lane', `12 Alder Lane\n${TOWN}`, '12 Alder Lane\nLarch, OR 97000'];
  expect(groupHouseholds(addresses.map((address, index) => owner(`P${index}`, '1', address)))).toHaveLength(
    2,
  );
});

test('a house or box number is no ZIP code', () => {
  expect(['12345 Alder Lane', 'PO Box 12345', `1 Alder Lane, ${TOWN}`].map(hasZipCode)).toEqual([
    false,
    false,
    true,
  ]);
});

test('the window names each person once, whoever signs, and the fullest address', () => {
  const trust = { ...owner('Lund Family Trust', '1', `3 Fir Way, ${TOWN}`), signer: 'Ada Lund' };
  expect(formatAddressBlock([owner('Bo', '1', '3 Fir Way'), trust, owner('BO', '2', '3 Fir Way')])).toBe(
    `Bo and Lund Family Trust\nAttn: Ada Lund\n3 Fir Way\n${TOWN}`,
  );
  expect(formatAddressBlock([owner(null, 'Lot 7', '3 Fir Way')])).toBe('Owner of Lot 7\n3 Fir Way');
});
