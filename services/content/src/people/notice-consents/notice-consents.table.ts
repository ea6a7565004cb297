import type { NoticeConsent } from '@cairn/contracts';
import type { Database, StoredRow, Table } from '@cairn/runtime';

export type ConsentRow = NoticeConsent & StoredRow & { subscriberId: string };

/** A consent changes once, when it ends. A trigger ends it when its address unsubscribes. */
export const noticeConsents: Table<ConsentRow> = {
  name: 'content.notice_consents',
  kind: 'notice-consent',
  notFound: 'Consent not found',
  isPublic: () => false,
  isNeverShown: true,
  holdsPersonalDetails: true,
};

export const newestConsents = (database: Database, subscriberIds: string[]) =>
  database<ConsentRow>(noticeConsents.name)
    .whereRaw('"subscriberId" = any(?)', [subscriberIds])
    .orderByRaw('"createdAt" desc, id');
