import { formatList, isEmergency, shorten, type AlertDraft } from '@cairn/contracts';
import type { Runtime } from '@cairn/runtime';
import { toReadableText } from '../../core';
import { previewPhones, type PhoneTemplate } from '../../people';
import { alertUpdates, toAllClearTitle, type AlertUpdateRow } from '../announcements/alert-updates';
import { findLiveOrSync, type AnnouncementRow } from '../announcements/announcements.store';
import { markAsDrill } from '../announcements/drills';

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
  return previewPhones(
    runtime,
    { neighbourhoods, visibility },
    toWords(isDrill && !step ? markAsDrill(draft) : draft),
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
      isDrill,
      isQuiet: update?.notify === false,
      tag: id,
      postedAt: Date.parse(startedAt),
      staleAt: Math.min(freshUntil, Date.now() + FRESH_MS, expiresAt ? Date.parse(expiresAt) : Infinity),
    };
  }

  return {
    async announcement({ recordId, createdAt }) {
      const alert = await findLiveOrSync(database, recordId);
      return alert?.notify && isEmergency(alert) ? toMessage(alert, createdAt) : undefined;
    },

    async 'alert-update'({ recordId, createdAt }) {
      const update = await database<AlertUpdateRow>(alertUpdates.name)
        .where({ id: recordId, deletedAt: null })
        .first();
      const alert = update && (await findLiveOrSync(database, update.announcementId));
      return alert && (update.isAllClear || isEmergency(alert))
        ? toMessage(alert, createdAt, update)
        : undefined;
    },
  };
}
