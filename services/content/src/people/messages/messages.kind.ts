import { defineUnversionedKind } from '../../core';
import { messages } from './messages.store';

export const messageKind = defineUnversionedKind({
  table: messages,
  names: ['Message', 'Messages'],
  title: (row) => row.subject,
  text: { keys: ['senderName', 'memberName', 'subject', 'message'] },
  sitemap: { pages: ['/contact'] },
});
