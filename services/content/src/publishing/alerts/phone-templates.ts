import { formatList, isEmergency, shorten, type AlertDraft } from '@cairn/contracts';
import { runPrepared, type Runtime } from '@cairn/runtime';
import { THE_SITE, toReadableText } from '../../core';
import { previewPhones, type PhoneTemplate } from '../../people';
import {
  alertUpdates,
  PRIVATE_ALL_CLEAR,
  selectLastSent,
  toAllClearTitle,
  type AlertUpdateRow,
} from '../announcements/alert-updates';
import {
  findLiveOrSync,
  visibleAnnouncements,
  type AnnouncementRow,
} from '../announcements/announcements.store';
import { markAsDrill, markUpdate } from '../announcements/drills';

/** A phone is not woken for words older than this. */
const FRESH_MS = 4 * 3_600_000;

/** With a `step`, `content` is the update's text. */
function toWords({
  title = '',
  content = '',
  format = 'plain',
  neighbourhoods = [],
  visibility,
  step,
}: AlertDraft) {
  const place = neighbourhoods.length > 0 ? `For ${shorten(formatList(neighbourhoods), 60)}: ` : '';
  return {
    title: step === 'all-clear' ? toAllClearTitle(title) : step ? `Update: ${title}` : title,
    text: place + toReadableText(content.slice(0, 8000), format),
    // The status page shows only what visitors may see.
    path: visibility === 'owners' ? '/announcements' : '/status',
  };
}

export function previewAlert(runtime: Runtime, draft: AlertDraft) {
  const { neighbourhoods = [], visibility = 'public', isDrill, step } = draft;
  const update = { ...draft, content: markUpdate(draft, draft.content ?? '') };
  return previewPhones(
    runtime,
    { neighbourhoods, visibility },
    toWords(step ? update : isDrill ? markAsDrill(draft) : draft),
  );
}

export function alertPhoneTemplates({ database }: Runtime): Record<string, PhoneTemplate> {
  function toMessage(alert: AnnouncementRow, startedAt: string, update?: AlertUpdateRow) {
    const { id, visibility, isDrill, updatedAt, expiresAt } = alert;
    const step = update?.isAllClear ? 'all-clear' : 'update';
    // An edit, such as one that adds a neighborhood, shows that the alert still holds.
    const freshUntil = Math.max(Date.parse(startedAt), Date.parse(updatedAt)) + FRESH_MS;
    return {
      ...toWords(update ? { ...alert, content: update.text, format: 'plain', step } : alert),
      visibility,
      // An all-clear is also for those who got the alert before its neighborhoods or its audience changed.
      ...(update?.isAllClear
        ? { publicWords: { ...PRIVATE_ALL_CLEAR, path: '/status' } }
        : { neighbourhoods: alert.neighbourhoods }),
      isDrill,
      isQuiet: update?.notify === false,
      tag: id,
      postedAt: Date.parse(startedAt),
      staleAt: Math.min(freshUntil, Date.now() + FRESH_MS, expiresAt ? Date.parse(expiresAt) : Infinity),
    };
  }

  const findLastSent = async (id: string) =>
    (await runPrepared<AlertUpdateRow>(database, selectLastSent(database, id)))[0];

  // Older words must not follow newer ones, so a message is skipped once a later one has been sent.
  return {
    async announcement({ recordId, createdAt }) {
      const [alert, newer] = await Promise.all([findLiveOrSync(database, recordId), findLastSent(recordId)]);
      return alert?.notify && isEmergency(alert) && !newer ? toMessage(alert, createdAt) : undefined;
    },

    async 'alert-withdrawal'({ recordId: id, createdAt }) {
      const alert = await visibleAnnouncements(database, THE_SITE, 'live')
        .where({ id })
        .first<AnnouncementRow | undefined>();
      if (alert && isEmergency(alert))
        return { ...toMessage(alert, createdAt, await findLastSent(id)), neighbourhoods: [] };
      const postedAt = Date.parse(createdAt);
      return {
        title: 'This alert was withdrawn',
        text: 'See the website for the latest.',
        path: '/status',
        visibility: 'public',
        isQuiet: true,
        tag: id,
        postedAt,
        staleAt: postedAt + FRESH_MS,
      };
    },

    async 'alert-update'({ recordId, createdAt }) {
      const query = database(alertUpdates.name).where({ id: recordId, deletedAt: null });
      const [update] = await runPrepared<AlertUpdateRow>(database, query);
      const alert = update && (await findLiveOrSync(database, update.announcementId));
      if (!alert) return undefined;
      const isCurrent =
        update.isAllClear || (isEmergency(alert) && (await findLastSent(alert.id))?.id === update.id);
      return isCurrent ? toMessage(alert, createdAt, update) : undefined;
    },
  };
}
