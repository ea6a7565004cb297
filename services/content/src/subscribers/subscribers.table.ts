import type { Frequency, SubscriberStatus, Topic } from '@cairn/contracts';
import type { StoredRow, Table } from '@cairn/runtime';

export interface SubscriberRow extends StoredRow {
  email: string | null;
  name: string | null;
  address: string | null;
  phone: string | null;
  /** Empty means all. */
  neighbourhoods: string[];
  topics: Topic[];
  frequency: Frequency;
  status: SubscriberStatus;
}

export const subscribers: Table<SubscriberRow> = {
  name: 'content.subscribers',
  kind: 'subscriber',
  notFound: 'Resident not found',
  isPublic: () => false,
  isNeverShown: true,
  holdsPersonalDetails: true,
};
