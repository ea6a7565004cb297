import { defineUnversionedKind } from '../../core';
import { MAILINGS } from './mailings.store';

/** Any other mailing makes its words from its record as each mail goes. */
export const testMailKind = defineUnversionedKind({
  table: { name: MAILINGS },
  names: ['Test email', 'Test emails'],
  title: ({ details }: { details: { subject: string } }) => details.subject,
  text: { keys: ['subject', 'blocks'] },
});
