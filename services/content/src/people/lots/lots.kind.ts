import { defineKind, defineUnversionedKind } from '../../core';
import { lots, ties } from './lots.table';

export const lotKind = defineKind({
  table: lots,
  names: ['Lot', 'Lots'],
  title: (row) => `Lot ${row.number}`,
  fields: {
    // Not plain text, so that redaction cannot give two lots one number.
    number: { label: 'Lot number', format: String },
    parcel: 'Parcel number',
    address: 'Street address',
    neighbourhood: { label: 'Neighborhood', format: String },
    weight: { label: 'Voting weight', format: String },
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
