import { defineUnversionedKind } from '../../core';
import { subscribers } from './subscribers.table';

export const subscriberKind = defineUnversionedKind({
  table: subscribers,
  names: ['Resident', 'Residents'],
  historyNames: ['Subscriber', 'Subscribers'],
  title: (row) => row.name ?? row.email ?? 'No name',
  text: {
    keys: ['name', 'address', 'propertyAddress', 'phone', 'otherPhone', 'unusableEmail'],
    copies: {
      'content.meeting_notice_recipients': '"subscriberId"',
      'content.imported_records': '"recordId"',
    },
  },
  sitemap: { pages: ['/subscribe'] },
});
