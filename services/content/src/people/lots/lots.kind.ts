import { defineKind, defineUnversionedKind } from '../../core';
import { lots, ties } from './lots.table';

export const lotLabels = {
  number: 'Lot number',
  parcel: 'Parcel number',
  address: 'Street address',
  neighbourhood: 'Neighborhood',
  weight: 'Voting weight',
};

const unredacted = (label: string) => ({ label, format: String });

export const lotKind = defineKind({
  table: lots,
  names: ['Lot', 'Lots'],
  title: (row) => `Lot ${row.number}`,
  fields: {
    ...lotLabels,
    // Redaction could give two lots one number, or spoil a weight.
    number: unredacted(lotLabels.number),
    neighbourhood: unredacted(lotLabels.neighbourhood),
    weight: unredacted(lotLabels.weight),
  },
  unchangedNote: 'Nothing changed here, unless it was the balance. History keeps no balances.',
  savingNote: 'Its people and its balance stay as they are now.',
  save: (body, { api, current: { id } }) => api('PUT /api/admin/lots/:id', { params: { id }, body }),
});

export const tieKind = defineUnversionedKind({
  table: ties,
  names: ['Person on a lot', 'People on a lot'],
  title: (row) => row.signer ?? row.formerName ?? 'No name',
  parents: { lotId: lots },
  text: { keys: ['signer', 'formerName'], copies: { 'content.imported_records': '"recordId"' } },
});
