import {
  announcementStatus,
  isEmergency,
  type Announcement,
  type MailReach,
  type Topic,
} from '@cairn/contracts';
import { countRows, type Database, type Writer } from '@cairn/runtime';
import type { FormattedRow } from '../../core';
import {
  addRecipients,
  expediteMailing,
  mailable,
  listMailings,
  resumeMailing,
  startMailing,
  stopMailings,
  syncPhoneMailings,
  unmailable,
  whereInAudience,
  widenMailing,
} from '../../people';
import { stopUpdateMailings, widenLatestUpdate } from './alert-updates';

type Subject = Partial<Pick<Announcement, 'category' | 'priority' | 'neighbourhoods' | 'visibility'>>;

function toTopic(subject: Subject): Topic {
  if (isEmergency(subject)) return 'emergencies';
  return subject.category === 'meeting'
    ? 'meetings'
    : subject.category === 'project'
      ? 'projects'
      : 'announcements';
}

/** An emergency never waits for the weekly email. */
function listRecipients(database: Database, subject: Subject) {
  const interest = {
    topic: toTopic(subject),
    neighbourhoods: subject.neighbourhoods,
    visibility: subject.visibility,
  };
  return isEmergency(subject)
    ? { atOnce: mailable(database, interest) }
    : {
        atOnce: mailable(database, { ...interest, frequency: 'at-once' }),
        weekly: mailable(database, { ...interest, frequency: 'weekly' }),
      };
}

export async function countReach(database: Database, subject: Subject): Promise<MailReach> {
  const { atOnce, weekly } = listRecipients(database, subject);
  return {
    atOnce: await countRows(atOnce),
    weekly: weekly ? await countRows(weekly) : 0,
    unmailable: await countRows(
      whereInAudience(database, unmailable(database, subject.neighbourhoods), subject.visibility),
    ),
  };
}

/**
 * Starts, stops or resumes the mailing to match the announcement, which the caller has locked. There is only one
 * mailing per announcement and channel, so nobody gets it twice. With `isQuiet`, it only ever stops mail.
 */
export async function syncMailing(
  writer: Writer,
  announcement: FormattedRow<Announcement>,
  { isQuiet = false } = {},
) {
  const { transaction } = writer;
  const { id, notify, isPublished, publishedAt } = announcement;
  const status = announcementStatus(announcement);
  if (status !== 'published') await stopUpdateMailings(transaction, id);
  else if (!isQuiet) await widenLatestUpdate(transaction, announcement);
  if (!notify || status !== 'published') {
    await stopMailings(transaction, 'announcement', id);
    if (!isQuiet && notify && isPublished && publishedAt && status === 'scheduled')
      await writer.emit('announcement.mail', id, publishedAt);
    return;
  }
  if (isQuiet) return;
  await syncMail(writer, announcement);
  if (isEmergency(announcement)) await syncPhoneMailings(transaction, 'announcement', id, announcement);
}

async function syncMail(writer: Writer, announcement: FormattedRow<Announcement>) {
  const { transaction } = writer;
  const { id, neighbourhoods, visibility } = announcement;
  const urgency = { isEmergency: isEmergency(announcement) };
  const { atOnce, weekly } = listRecipients(transaction, announcement);
  const earlier = await listMailings(transaction, 'announcement', id).first();
  if (!earlier) {
    const mailing = await startMailing(writer, {
      kind: 'announcement',
      recordId: id,
      ...urgency,
      details: { neighbourhoods, visibility },
      recipients: atOnce,
    });
    return addRecipients(transaction, mailing, weekly ?? [], 'for-digest');
  }

  const mailing = { ...earlier, ...urgency };
  if (mailing.isEmergency && !earlier.isEmergency) {
    await expediteMailing(transaction, mailing);
    await addRecipients(transaction, mailing, atOnce);
  }
  await resumeMailing(transaction, mailing);
  await widenMailing(transaction, mailing, announcement, { atOnce, weekly });
}
