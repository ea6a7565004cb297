import type { Lot } from '@cairn/contracts';

export const lot = {
  path: '/api/admin/lots',
  fields: {
    // No two lots have the same number.
    get number() {
      return crypto.randomUUID().slice(0, 8);
    },
    address: '12 Alder Way',
    people: [
      { name: 'Ira Vale', startsOn: '2019-05-01' },
      { name: 'Nora Quill', endsOn: '2019-05-01' },
    ],
  },
  longest: { address: 500, parcel: 50 },
  hidden: [{}],
  publicRoutes: [],
  adminPage: '/admin/lots',
  dialogs: 'import balances bulk-edit bulk-delete',
  listBoardPlaces: ({ id, people: [owner] }: Lot) => [
    `/admin/lots/${id}`,
    ...[
      ...['edit', 'sale&id=', 'person&id=', 'merge', 'delete', 'take-back&id=2019-05-01'],
      ...[`resident&id=${owner?.id}`, `tie&id=${owner?.tieId}`, `remove&id=${owner?.tieId}`],
      `consent&id=${owner?.id}`,
      `withdraw-consent&id=${owner?.id}`,
      `sign-out&id=${owner?.id}`,
    ].map((dialog) => `/admin/lots/${id}?dialog=${dialog}`),
    '/admin/lots > Select All',
  ],
};
