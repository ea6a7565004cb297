import { defineUnversionedKind } from '../../core';
import type { SubscriberHooks } from './hooks';
import { subscribers } from './subscribers.table';

export const createSubscriberKind = ({ subscriberDependents }: SubscriberHooks) =>
  defineUnversionedKind({
    table: subscribers,
    names: ['Resident', 'Residents'],
    historyNames: ['Subscriber', 'Subscribers'],
    title: (row) => row.name ?? row.email ?? 'No name',
    text: {
      keys: ['name', 'address', 'propertyAddress', 'phone', 'otherPhone', 'unusableEmail'],
      copies: {
        ...Object.fromEntries(subscriberDependents.map(({ table }) => [table.name, '"subscriberId"'])),
        'content.imported_records': '"recordId"',
      },
    },
    sitemap: { pages: ['/subscribe'] },
  });
