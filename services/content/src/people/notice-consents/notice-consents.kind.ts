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
};
