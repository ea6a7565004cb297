import type { Database } from '@cairn/runtime';
import type { Reach } from '../mailings/mailings.store';
import { PHONES, type PhoneRow } from '../phones/phones.table';
import { CHOSE_ANY, livingIn, whereInAudience } from '../subscribers/audience';

/** The numbers that agreed to such an alert. One that is no resident's gets only what visitors may see. */
export function selectAgreedPhones(database: Database, { neighbourhoods, visibility }: Reach) {
  const residents = whereInAudience(database, livingIn(database, neighbourhoods, true), visibility);
  return database<PhoneRow>(PHONES)
    .where({ isBlocked: false, leftAt: null })
    .where((any) => {
      void any.whereExists(residents.whereRaw('"textNumber" = phones.number'));
      if (visibility !== 'public') return;
      void any.orWhere((own) => {
        void own.whereNotNull('confirmedAt');
        if (neighbourhoods.length > 0) void own.whereRaw(CHOSE_ANY, [neighbourhoods]);
      });
    });
}
