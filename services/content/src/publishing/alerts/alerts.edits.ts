import {
  ALL_CLEAR_DAYS,
  ApiError,
  DAY_MS,
  type AlertUpdateChanges,
  type AllClear,
  type NewAlertUpdate,
} from '@cairn/contracts';
import { findLatest, write, type Caller, type Database, type Writer } from '@cairn/runtime';
import { listMailings, stopMailings, syncPhoneMailings } from '../../people';
import {
  alertUpdates,
  listUpdates,
  startUpdateMailing,
  stopUpdateMailings,
  toAllClearTitle,
  type AlertUpdateRow,
} from '../announcements/alert-updates';
import { syncMailing } from '../announcements/announcements.mailing';
import { announcements, isStanding, type AnnouncementRow } from '../announcements/announcements.store';
import { markUpdate } from '../announcements/drills';
import { addAlerted } from '../announcements/earlier-recipients';

/** Locks the alert, so that no update can follow an all-clear. */
async function lockActiveAlert(writer: Writer, id: string) {
  const alert = await writer.lock(announcements, { id });
  if (isStanding(alert)) return alert;
  throw new ApiError(409, 'This alert is not standing. It has had its all-clear, or is not on the site.');
}

async function addUpdate(
  writer: Writer,
  alert: AnnouncementRow,
  fields: Partial<AlertUpdateRow> & { text: string },
) {
  const announcementId = alert.id;
  // Timestamped under the lock and after the previous update, to keep the order correct.
  const last = await findLatest(writer.transaction(alertUpdates.name).where({ announcementId }), 'createdAt');
  const createdAt = new Date(Math.max(Date.now(), last ? Date.parse(last) + 1 : 0)).toISOString();
  const update = await writer.create(alertUpdates, {
    ...fields,
    text: markUpdate(alert, fields.text),
    announcementId,
    createdAt,
  });
  if (update.notify) await startUpdateMailing(writer, alert, update);
  return update;
}

const wasPushed = async (database: Database, id: string) =>
  Boolean(
    (await listMailings(database, 'announcement', id, 'push').first()) ??
    (await listUpdates(database, [id]).where({ notify: true }).first()),
  );

export function createAlertEdits(database: Database) {
  return {
    addUpdate: (caller: Caller, id: string, fields: NewAlertUpdate) =>
      write(database, caller, async (writer) => addUpdate(writer, await lockActiveAlert(writer, id), fields)),

    changeUpdate: (
      caller: Caller,
      announcementId: string,
      id: string,
      { text: typed, notify }: AlertUpdateChanges,
    ) =>
      write(database, caller, async (writer) => {
        const alert = await writer.lock(announcements, { id: announcementId });
        const update = await writer.lock(alertUpdates, { id, announcementId });
        const text = typed && markUpdate(alert, typed);
        const isMailedNow = Boolean(notify) && !update.notify;
        if (!isMailedNow && (text ?? update.text) === update.text) return update;
        if (!update.isAllClear) await lockActiveAlert(writer, announcementId);
        if (update.isAllClear && text)
          await writer.update(announcements, { where: { id: announcementId }, set: { excerpt: text } });
        if (isMailedNow) await startUpdateMailing(writer, alert, update);
        return writer.update(alertUpdates, {
          where: { id },
          set: { text, notify: update.notify || isMailedNow },
        });
      }),

    removeUpdate: (caller: Caller, announcementId: string, id: string) =>
      write(database, caller, async (writer) => {
        const alert = await writer.lock(announcements, { id: announcementId });
        const { isAllClear, notify } = await writer.lock(alertUpdates, { id, announcementId });
        if (isAllClear) throw new ApiError(409, 'An all-clear cannot be taken back. Post a new alert.');
        await writer.remove(alertUpdates, { id });
        await stopMailings(writer.transaction, 'alert-update', id);
        // Phones that were spared the older words for its sake now get them.
        if (notify && isStanding(alert)) await syncMailing(writer, alert);
      }),

    /** Turns the alert into an ordinary announcement that says it is over. */
    giveAllClear: (caller: Caller, id: string, { text, notify }: AllClear) =>
      write(database, caller, async (writer) => {
        const alert = await lockActiveAlert(writer, id);
        const { title, category } = alert;
        const words = markUpdate(alert, text ?? 'This alert is over.');
        await writer.update(announcements, {
          where: { id },
          set: {
            title: toAllClearTitle(title),
            excerpt: words,
            // Otherwise the next edit would resume the mailing that is stopped here.
            notify: false,
            priority: 'normal',
            category: category === 'emergency' ? 'general' : category,
            expiresAt: new Date(Date.now() + ALL_CLEAR_DAYS * DAY_MS).toISOString(),
          },
        });
        // A warning must not arrive after its all-clear.
        await stopMailings(writer.transaction, 'announcement', id);
        await stopUpdateMailings(writer.transaction, id);
        const allClear = await addUpdate(writer, alert, { text: words, notify, isAllClear: true });
        // A warning must not stay on a phone's screen, so even an all-clear that is not sent replaces it, silently.
        if (!notify && (await wasPushed(writer.transaction, id))) {
          await syncPhoneMailings(writer.transaction, 'alert-update', allClear.id, alert, ['push']);
          await addAlerted(writer.transaction, id, allClear.id);
        }
        return allClear;
      }),
  };
}
