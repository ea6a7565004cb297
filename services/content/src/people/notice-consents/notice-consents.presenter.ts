import type { NoticeConsent } from '@cairn/contracts';
import type { ConsentRow } from './notice-consents.table';

export function presentConsent(row: ConsentRow): NoticeConsent {
  const { id, email, givenOn, source, recordedBy, ending, endedAt, endedBy } = row;
  return { id, email, givenOn, source, recordedBy, ending, endedAt, endedBy };
}
