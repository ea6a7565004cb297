import type { Database } from '@cairn/runtime';
import type { Candidate } from './plan';

/** A review is work in progress, not part of the record, so it has no history. */
export interface ReviewRow extends Candidate {
  ownerId: string;
  stage: 'packed' | 'unread' | 'read' | 'refused';
  objectPath: string | null;
}

export const reviewFiles = (database: Database) => database('content.minutes_import_files');

/** The keys of files under review, which the file sweep must keep. */
export const keysUnderReview = (database: Database) =>
  reviewFiles(database).whereNotNull('objectPath').select('objectPath');
