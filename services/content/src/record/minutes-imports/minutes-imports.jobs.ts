import { DAYS_REVIEW_IS_KEPT } from '@cairn/contracts';
import type { Jobs, Runtime } from '@cairn/runtime';
import { reviewFiles } from './review.table';

export function minutesImportJobs({ database }: Runtime): Jobs {
  return {
    // Once a review is deleted, the file sweep removes its files.
    async 'bin.empty'() {
      const abandoned = reviewFiles(database)
        .select('ownerId')
        .groupBy('ownerId')
        .havingRaw('max("touchedAt") < now() - make_interval(days => ?)', [DAYS_REVIEW_IS_KEPT]);
      await reviewFiles(database).whereIn('ownerId', abandoned).delete();
    },
  };
}
