import { isEmergency } from '@cairn/contracts';
import type { Runtime } from '@cairn/runtime';
import { toSubscribers, isInAudience, type MailTemplate } from '../../people';
import { alertUpdates, PRIVATE_ALL_CLEAR, type AlertUpdateRow } from '../announcements/alert-updates';
import { findLiveOrSync } from '../announcements/announcements.store';
import { toAlertBlocks } from '../announcements/announcements.templates';

export function alertTemplates(runtime: Runtime): Record<string, MailTemplate> {
  const { database, config } = runtime;

  return {
    // Nothing more goes once the update is deleted or its alert is taken down.
    'alert-update': toSubscribers(runtime, async ({ recordId }, subscriber) => {
      const update = await database<AlertUpdateRow>(alertUpdates.name)
        .where({ id: recordId, deletedAt: null })
        .first();
      if (!update) return undefined;
      const alert = await findLiveOrSync(database, update.announcementId);
      // A refused warning that the board sends again must not follow the all-clear either.
      if (!alert || !(update.isAllClear || isEmergency(alert))) return undefined;
      if (!(await isInAudience(database, subscriber, alert.visibility))) {
        const { title, text } = PRIVATE_ALL_CLEAR;
        return update.isAllClear
          ? { subject: title, blocks: [{ heading: title, tone: 'all-clear' }, text] }
          : undefined;
      }

      // The title already starts with "All clear".
      const subject = update.isAllClear ? alert.title : `Update: ${alert.title}`;
      const words = {
        ...alert,
        title: subject,
        content: update.text,
        format: 'plain' as const,
        publishedAt: update.createdAt,
      };
      return { subject, blocks: toAlertBlocks(config.publicUrl, words, update.isAllClear) };
    }),
  };
}
