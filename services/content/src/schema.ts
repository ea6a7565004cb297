import { basename } from 'node:path';
import type { Schema } from '@cairn/runtime';

/**
 * Each numbered file exports one string of SQL, and its name is the migration's. With a type argument on `glob`,
 * Vitest would cache this module and miss a new file.
 */
const files: Record<string, Record<string, string>> = import.meta.glob('./migrations/[0-9]*.ts', {
  eager: true,
});

const migrations = Object.entries(files)
  .sort(([a], [b]) => (a < b ? -1 : 1))
  .map(([path, exports]) => [basename(path, '.ts'), Object.values(exports).join(';')] as const);

export const contentSchema: Schema = {
  name: 'content',
  migrations: Object.fromEntries(migrations),
  // No public read touches these. Any other table is watched, so that a change to it reaches the cache.
  privateTables: [
    'alert_doors',
    'attachments',
    'attendance',
    'ballot_boxes',
    'bounce_checks',
    'bounce_mailbox',
    'bounces',
    'calendar_feeds',
    'deliveries',
    'directory_entries',
    'imported_records',
    'imports',
    'leavers',
    'lot_ties',
    'mailings',
    'meeting_notice_lots',
    'meeting_notice_recipients',
    'messages',
    'notice_consents',
    'owner_links',
    'phones',
    'proxies',
    'push_subscriptions',
    'recipient_batches',
    'replaced_details',
    'request_links',
    'requests',
    'rsvp_links',
    'subscribers',
    'subscription_links',
    'subscription_requests',
    'text_codes',
    'unanswered_questions',
    'vote_entries',
    'vote_keys',
    'vote_lots',
    'vote_owners',
    'wordpress_items',
  ],
};
