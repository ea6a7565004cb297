import { formatDateTime, isEmergency, type NewAnnouncement } from '@cairn/contracts';
import type { Mail, MailBlock, Runtime } from '@cairn/runtime';
import { toSubscribers, type Letter, type Wording } from '../mailings/letter';
import { DELIVERIES, MAILINGS } from '../mailings/mailings.store';
import { visibleAnnouncements, type AnnouncementRow } from './announcements.store';

/** A preview has no id yet. */
type Words = NewAnnouncement & { id?: string };

function blocksOf({ title, content, neighbourhoods = [] }: Words): MailBlock[] {
  const place = neighbourhoods.length > 0 ? [`For ${new Intl.ListFormat('en').format(neighbourhoods)}`] : [];
  return [{ heading: title }, ...place, ...content.split(/\n\s*\n/)];
}

const addressOf = (publicUrl: string, { id }: Words) => `${publicUrl}/announcements${id ? `/${id}` : ''}`;

/** An alert, an update and an all-clear each say where and when, since any may be the only one that is read. */
export function alertBlocksOf(publicUrl: string, words: Words): MailBlock[] {
  return [
    ...blocksOf(words),
    `Posted on ${formatDateTime(words.publishedAt ?? new Date().toISOString())}.`,
    { label: 'See the latest', url: addressOf(publicUrl, words) },
    { link: { label: 'With a weak signal, use the status page', url: `${publicUrl}/status` } },
  ];
}

export function announcementWording(publicUrl: string, words: Words): Wording {
  const url = addressOf(publicUrl, words);
  if (!isEmergency(words))
    return { subject: words.title, blocks: [...blocksOf(words), { label: 'Read it on the website', url }] };
  return { subject: `Alert: ${words.title}`, blocks: alertBlocksOf(publicUrl, words) };
}

export function announcementLetters(runtime: Runtime): Record<string, Letter> {
  const { database, config } = runtime;
  const toBeMailed = () => visibleAnnouncements(database, 'live').where({ notify: true });

  return {
    announcement: toSubscribers(runtime, async ({ recordId }) => {
      const row = await toBeMailed().where({ id: recordId }).first<AnnouncementRow | undefined>();
      return row && announcementWording(config.publicUrl, row);
    }),

    digest: toSubscribers(runtime, async ({ id: digestId }, { id: recipientId }) => {
      const theirs = database(DELIVERIES).where({ digestId, recipientId }).select('mailingId');
      const rows = await toBeMailed()
        .whereIn('id', database(MAILINGS).whereIn('id', theirs).select('recordId'))
        .orderBy(['publishedAt', 'id'])
        .select<AnnouncementRow[]>();
      const [first, ...rest] = rows;
      return (
        first && {
          subject: `This week: ${first.title}${rest.length > 0 ? `, and ${rest.length} more` : ''}`,
          blocks: rows.flatMap((row) => [
            ...blocksOf(row),
            { link: { label: 'Read it on the website', url: addressOf(config.publicUrl, row) } },
          ]),
        }
      );
    }),

    test: ({ details }) => Promise.resolve(details as Omit<Mail, 'id'>),
  };
}
