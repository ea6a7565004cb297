import {
  formatLongDate,
  formatMoment,
  isEmergency,
  formatList,
  type NewAnnouncement,
} from '@cairn/contracts';
import { toTextBlock, type Mail, type MailBlock, type Runtime } from '@cairn/runtime';
import {
  listDigestRecordIds,
  toSubscribers,
  isInAudience,
  type MailTemplate,
  type Wording,
} from '../../people';
import { findLiveOrSync, visibleAnnouncements, type AnnouncementRow } from './announcements.store';

/** A preview has no id yet. */
type MailSource = NewAnnouncement & { id?: string };

function toMailBlocks(
  { content, format, neighbourhoods = [], visibility }: MailSource,
  when?: string,
): MailBlock[] {
  const place = neighbourhoods.length > 0 && `For ${formatList(neighbourhoods)}`;
  const note = [visibility === 'owners' && 'For owners only', place, when].filter(Boolean).join('\n');
  return [...(note ? [{ note }] : []), toTextBlock(content, format)];
}

const getAnnouncementUrl = (publicUrl: string, { id }: MailSource) =>
  `${publicUrl}/announcements${id ? `/${id}` : ''}`;

/** An alert, an update and an all-clear each say where and when, since any may be the only one that is read. */
export function toAlertBlocks(publicUrl: string, words: MailSource, isAllClear = false): MailBlock[] {
  return [
    { heading: words.title, tone: isAllClear ? 'all-clear' : 'alert' },
    ...toMailBlocks(words, `Posted ${formatMoment(words.publishedAt ?? new Date().toISOString())}`),
    { label: 'See the latest', url: getAnnouncementUrl(publicUrl, words) },
    { link: { label: 'With a weak signal, use the status page', url: `${publicUrl}/status` } },
  ];
}

export function announcementWording(publicUrl: string, words: MailSource): Wording {
  const url = getAnnouncementUrl(publicUrl, words);
  if (isEmergency(words))
    return { subject: `Alert: ${words.title}`, blocks: toAlertBlocks(publicUrl, words) };
  return {
    subject: words.title,
    blocks: [{ heading: words.title }, ...toMailBlocks(words), { label: 'Read it on the website', url }],
  };
}

/** Each item says when it was posted, since its "tomorrow" may be nearly a week old. */
function digestWording(publicUrl: string, rows: AnnouncementRow[]): Wording | undefined {
  const [first, ...rest] = rows;
  if (!first) return undefined;
  const items = rows.flatMap((row) => [
    { heading: row.title },
    ...toMailBlocks(row, `Posted ${formatLongDate(row.publishedAt ?? row.createdAt)}`),
    { link: { label: 'Read it on the website', url: getAnnouncementUrl(publicUrl, row) } },
  ]);
  return {
    subject: `This week: ${first.title}${rest.length > 0 ? `, and ${rest.length} more` : ''}`,
    blocks: [{ heading: 'This week’s news' }, ...items],
  };
}

export function announcementTemplates(runtime: Runtime): Record<string, MailTemplate> {
  const { database, config } = runtime;

  return {
    announcement: toSubscribers(runtime, async ({ recordId }, subscriber) => {
      const row = await findLiveOrSync(database, recordId);
      if (!row?.notify || !(await isInAudience(database, subscriber, row.visibility))) return undefined;
      return announcementWording(config.publicUrl, row);
    }),

    digest: toSubscribers(runtime, async ({ id: digestId }, subscriber) => {
      const audience = (await isInAudience(database, subscriber, 'owners')) ? 'owners' : 'public';
      const rows = await visibleAnnouncements(database, { audience }, 'live')
        .where({ notify: true })
        .whereIn('id', listDigestRecordIds(database, digestId, subscriber.id))
        .orderBy(['publishedAt', 'id'])
        .select<AnnouncementRow[]>();
      return digestWording(config.publicUrl, rows);
    }),

    test: ({ details }) => Promise.resolve(details as Omit<Mail, 'id'>),
  };
}
