import { defineUnversionedKind } from '../../core';
import type { SubscriberDependent } from '../subscribers/hooks';
import { noticeConsents } from './notice-consents.table';

export const noticeConsentKind = defineUnversionedKind({
  table: noticeConsents,
  names: ['Consent to notice by email', 'Consents to notice by email'],
  title: () => 'Consent to notice by email',
  text: { keys: ['source', 'recordedBy', 'endedBy'] },
});

export const consentSubscriberDependent: SubscriberDependent = {
  table: noticeConsents,
  reason: 'Their consent to notice by email is on record.',
  // A withdrawal under either name ends a consent that was given earlier under the other.
  beforeMerge: (transaction, ...ids) =>
    transaction.raw(
      `update ${noticeConsents.name} consent set ending = later.ending, "endedAt" = later."endedAt", "endedBy" = later."endedBy"
        from ${noticeConsents.name} later
        where consent."subscriberId" = any(:ids) and later."subscriberId" = any(:ids) and consent.ending is null
          and later.ending = 'withdrawn' and later."endedAt" > consent."createdAt"`,
      { ids },
    ),
};
