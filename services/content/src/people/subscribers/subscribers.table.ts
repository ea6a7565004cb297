import type { Frequency, SubscriberStatus, Topic } from '@cairn/contracts';
import type { Database, StoredRow, Table } from '@cairn/runtime';

export interface SubscriberRow extends StoredRow {
  email: string | null;
  /** What an imported file gave in place of an email, kept for the board to correct. */
  unusableEmail: string | null;
  name: string | null;
  /** Where letters go. */
  address: string | null;
  propertyAddress: string | null;
  phone: string | null;
  otherPhone: string | null;
  /** The one of their numbers at which they agreed to get alerts, as +15095550100. */
  textNumber: string | null;
  isLandline: boolean;
  /** Empty means all. */
  neighbourhoods: string[];
  topics: Topic[];
  frequency: Frequency;
  status: SubscriberStatus;
  /** They confirmed this address themselves, on this site. */
  isConfirmed: boolean;
}

export const subscribers: Table<SubscriberRow> = {
  name: 'content.subscribers',
  kind: 'subscriber',
  notFound: 'Resident not found',
  isPublic: () => false,
  isNeverShown: true,
  holdsPersonalDetails: true,
};

/** Of the people who share an email, one holds its subscription, so that it gets each mail once. */
export const listHolders = (database: Database) =>
  database<SubscriberRow>(subscribers.name).whereNot({ status: 'shared' });
