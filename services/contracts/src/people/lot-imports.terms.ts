const identifying = {
  number: 'Lot number',
  block: 'Block, building or phase',
  parcel: 'Parcel number',
  parcelMinor: 'Parcel number, second part',
  lotStreet: 'Lot’s street address',
};

/** What a roster's column can hold. */
export const rosterColumns = {
  ...identifying,
  lotSecondLine: 'Lot’s address, second line',
  lotCity: 'Lot’s city',
  lotState: 'Lot’s state',
  lotZip: 'Lot’s ZIP code',
  neighbourhood: 'Neighborhood',
  weight: 'Voting weight',
  name: 'Name',
  firstName: 'First name',
  lastName: 'Last name',
  email: 'Email',
  phone: 'Phone',
  role: 'Role',
  signer: 'Who signs',
  startsOn: 'From (date of purchase)',
  endsOn: 'Until (date of sale)',
  emailStatus: 'Whether they may be emailed',
  careOf: 'Mailing address, care of',
  street: 'Mailing address',
  secondLine: 'Mailing address, second line',
  city: 'Mailing city',
  state: 'Mailing state',
  zip: 'Mailing ZIP code',
  'second.name': 'Second owner’s name',
  'second.firstName': 'Second owner’s first name',
  'second.lastName': 'Second owner’s last name',
  'second.email': 'Second owner’s email',
  'second.phone': 'Second owner’s phone',
  'third.name': 'Third owner’s name',
  'third.email': 'Third owner’s email',
  'third.phone': 'Third owner’s phone',
  'fourth.name': 'Fourth owner’s name',
  'fourth.email': 'Fourth owner’s email',
  'fourth.phone': 'Fourth owner’s phone',
  'tenant.name': 'Tenant’s name',
  'tenant.email': 'Tenant’s email',
  'tenant.phone': 'Tenant’s phone',
  'manager.name': 'Manager’s name',
  'manager.email': 'Manager’s email',
  'manager.phone': 'Manager’s phone',
};

export const balanceColumns = { ...identifying, balance: 'Balance', balanceOn: 'Date of the balance' };

export type LotColumn = keyof typeof rosterColumns | keyof typeof balanceColumns;

export const IGNORED_COLUMN = 'ignore';
