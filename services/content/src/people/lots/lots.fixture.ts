export const lot = {
  path: '/api/admin/lots',
  fields: {
    // No two lots have the same number.
    get number() {
      return crypto.randomUUID().slice(0, 8);
    },
    address: '12 Alder Way',
    people: [{ name: 'Ira Vale', startsOn: '2019-05-01' }],
  },
  longest: { address: 500, parcel: 50 },
  hidden: [{}],
  publicRoutes: [],
};
