import {
  ALL_CLEAR_DAYS,
  announcementStatus,
  ApiError,
  DAY_MS,
  isAlert,
  shorten,
  type AllClear,
  type NewAlertUpdate,
} from '@cairn/contracts';
import { latestOf, write, type Caller, type Database, type Writer } from '@cairn/runtime';
import { announcements } from '../announcements/announcements.store';
import { alertUpdates, type AlertUpdateRow } from './alerts.store';

/** The lock makes two board members take turns, so that nothing follows an all-clear. */
async function lockStanding(writer: Writer, id: string) {
  const alert = await writer.lock(announcements, { id });
  if (isAlert(alert) && announcementStatus(alert) === 'published') return alert;
  throw new ApiError(409, 'This alert is not standing. It has had its all-clear, or is not on the site.');
}

async function addUpdate(writer: Writer, announcementId: string, fields: Partial<AlertUpdateRow>) {
  // Timed once the lock is held, and always after the last, so that the order is the true one.
  const last = await latestOf(writer.transaction(alertUpdates.name).where({ announcementId }), 'createdAt');
  const createdAt = new Date(Math.max(Date.now(), last ? Date.parse(last) + 1 : 0)).toISOString();
  const update = await writer.create(alertUpdates, { ...fields, announcementId, createdAt });
  return update;
}

export function createAlertEdits(database: Database) {
  return {
    addUpdate: (caller: Caller, id: string, fields: NewAlertUpdate) =>
      write(database, caller, async (writer) => {
        await lockStanding(writer, id);
        return addUpdate(writer, id, fields);
      }),

    removeUpdate: (caller: Caller, announcementId: string, id: string) =>
      write(database, caller, async (writer) => {
        const { isAllClear } = await writer.lock(alertUpdates, { id, announcementId });
        if (isAllClear) throw new ApiError(409, 'An all-clear cannot be taken back. Post a new alert.');
        await writer.remove(alertUpdates, { id });
      }),

    /** The alert becomes an ordinary announcement that says it is over, in every list and feed that holds it. */
    giveAllClear: (caller: Caller, id: string, { text, notify }: AllClear) =>
      write(database, caller, async (writer) => {
        const { title, category } = await lockStanding(writer, id);
        const words = text ?? 'This alert is over.';
        await writer.update(announcements, {
          where: { id },
          set: {
            title: shorten(`All clear: ${title.replace(/^All clear: /, '')}`, 254),
            excerpt: words,
            priority: 'normal',
            category: category === 'emergency' ? 'general' : category,
            expiresAt: new Date(Date.now() + ALL_CLEAR_DAYS * DAY_MS).toISOString(),
          },
        });
        return addUpdate(writer, id, { text: words, notify, isAllClear: true });
      }),
  };
}
