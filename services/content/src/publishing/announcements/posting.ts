// For other features that put something among the announcements, as part of a write of their own.
import { isNarrower, type Audience } from '@cairn/contracts';
import type { Writer } from '@cairn/runtime';
import { THE_SITE } from '../../core';
import { announcements, visibleAnnouncements, type AnnouncementRow } from './announcements.store';

/** Publishes at once, and mails nobody. */
export const postAnnouncement = (
  writer: Writer,
  fields: Partial<AnnouncementRow> & { publishedAt: string },
) => writer.create(announcements, { ...fields, isPublished: true, reachedAt: fields.publishedAt });

/** Does nothing to one that is no longer live. */
export async function expireAnnouncement(writer: Writer, id: string, expiresAt: string) {
  if (await visibleAnnouncements(writer.transaction, THE_SITE, 'live').where({ id }).forUpdate().first())
    await writer.update(announcements, { where: { id }, set: { expiresAt } });
}

/** Does nothing to one that is as private already. One in the Trash comes back as private as this. */
export async function narrowAnnouncement(writer: Writer, id: string, visibility: Audience) {
  const before = await writer
    .transaction<AnnouncementRow>(announcements.name)
    .where({ id })
    .forUpdate()
    .first();
  if (!before || !isNarrower(visibility, before.visibility)) return;
  if (before.deletedAt) await writer.transaction(announcements.name).where({ id }).update({ visibility });
  else await writer.update(announcements, { where: { id }, set: { visibility } });
}
