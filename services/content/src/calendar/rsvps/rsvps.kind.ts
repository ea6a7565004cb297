import { blank, defineUnversionedKind } from '../../core';
import { rsvps } from './rsvps.store';

export const rsvpKind = defineUnversionedKind({
  table: rsvps,
  names: ['RSVP', 'RSVPs'],
  title: (row) => row.name,
  text: { keys: ['name', 'phone'], whole: { phone: blank } },
});
