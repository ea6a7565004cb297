import {
  ApiError,
  toLocalDate,
  getEventDays,
  downloadPath,
  fullName,
  NOTICE_MAILING,
  toInstant,
  isNarrower,
  type NoticePosting,
  type Audience,
} from '@cairn/contracts';
import {
  inBatches,
  firstOrThrow,
  refuseStale,
  write,
  type Database,
  type Runtime,
  type SignedInCaller,
  type Writer,
} from '@cairn/runtime';
import { events, lockCalendar } from '../../calendar';
import { documents, getSettings, type DocumentRow } from '../../core';
import { startMailing, stopMailings } from '../../people';
import { expireAnnouncement, postAnnouncement } from '../../publishing';
import { planAudience } from './audience';
import { isOver } from './due';
import { saveLotRecord } from './lot-record';
import { meetingNotices, newestNotices, type NoticeRow } from './meeting-notices.table';
import { visibleRules } from './notice-rules.store';
import { toAnnouncementText, toExcerpt, buildPosting } from './posting';
import { RECIPIENTS } from './recipients';
import { isCalledOff, getStanding } from './standing';

const OVER = 'This meeting is over, so notice of it cannot be given.';
const CANCELLED = 'This meeting is cancelled, and no notice says otherwise.';
const HIDDEN = 'Only the board can see this meeting. To give notice of it, show it to owners or to everyone.';
const SAME = 'Notice was given today, and nothing has changed since.';

/** Previews a notice. A deleted event is included if residents have had notice of it. */
export async function planNotice(database: Database, publicUrl: string, eventId: string) {
  const given = await newestNotices(database).where({ eventId });
  const [latest] = given;
  const event = await firstOrThrow(
    events,
    database(events.name).where({ id: eventId, ...(!latest && { deletedAt: null }) }),
  );
  const rule = await visibleRules(database)
    .where({ id: event.noticeRuleId ?? '' })
    .first();
  const today = toLocalDate(Date.now());
  const standing = getStanding(event, today, rule, latest);

  const attached = await database<DocumentRow>(documents.name)
    .where({ eventId, deletedAt: null })
    .orderBy(['createdAt', 'id']);
  const shown = attached.filter(({ visibility }) => !isNarrower(visibility, event.visibility));
  const posting = buildPosting({
    event,
    need: standing.need === 'again' && standing.countdown?.phase === 'early' ? null : standing.need,
    told: latest?.posting,
    association: (await getSettings(database)).name,
    documents: shown.map((row) => ({
      name: row.originalName,
      size: row.fileSize,
      url: publicUrl + downloadPath(row.objectPath),
    })),
    publicUrl,
  });

  const isSettled = isCalledOff(event) && !standing.need;
  const isRepeat =
    latest !== undefined &&
    toLocalDate(latest.givenAt) === today &&
    (isCalledOff(event) ? isSettled : posting.kind === 'reminder');
  const refusal = isOver(event)
    ? OVER
    : event.visibility === 'board'
      ? HIDDEN
      : isSettled
        ? CANCELLED
        : isRepeat
          ? SAME
          : null;
  return {
    event,
    standing,
    given,
    posting,
    refusal,
    isRepeat,
    boardOnlyDocuments: attached.length - shown.length,
  };
}
export type NoticePlan = Awaited<ReturnType<typeof planNotice>>;

/** `notify` stays off, because the notice has its own mailing. */
function post(writer: Writer, posting: NoticePosting, publishedAt: string, visibility: Audience) {
  const lastDay = [getEventDays(posting.meeting).last, toLocalDate(publishedAt)].sort().at(-1) as string;
  return postAnnouncement(writer, {
    title: posting.subject,
    excerpt: toExcerpt(posting),
    ...toAnnouncementText(posting),
    category: 'meeting',
    visibility,
    publishedAt,
    expiresAt: toInstant(lastDay, 'end of day'),
  });
}

/** Stops the mail and expires the announcement of a notice that a newer one corrects. */
async function supersede(writer: Writer, { id, announcementId }: NoticeRow, expiresAt: string) {
  await stopMailings(writer.transaction, NOTICE_MAILING, id);
  await expireAnnouncement(writer, announcementId, expiresAt);
}

export function giveNotice(
  { config, database }: Runtime,
  caller: SignedInCaller,
  eventId: string,
  seenAt?: string,
) {
  return write(database, caller, async (writer) => {
    const { transaction } = writer;
    // Blocks edits to the meeting, and makes a second click wait for the first.
    await lockCalendar(transaction);
    const { event, standing, given, posting, refusal, isRepeat } = await planNotice(
      transaction,
      config.publicUrl,
      eventId,
    );
    const [latest] = given;
    if (latest && isRepeat) return latest;
    if (refusal) throw new ApiError(409, refusal);
    refuseStale(event, seenAt);

    const id = crypto.randomUUID();
    const givenAt = new Date(Math.max(Date.now(), latest ? Date.parse(latest.givenAt) + 1 : 0)).toISOString();
    if (latest) await supersede(writer, latest, givenAt);
    const announcement = await post(writer, posting, givenAt, event.visibility);
    const {
      residents,
      lots,
      reach,
      recipientIds: recipients,
    } = await planAudience(transaction, event.visibility);
    const mailing = await startMailing(writer, { kind: NOTICE_MAILING, recordId: id, recipients });
    const notice = await writer.create(meetingNotices, {
      id,
      eventId,
      announcementId: announcement.id,
      mailingId: mailing.id,
      givenAt,
      givenBy: fullName(caller.actor),
      posting,
      rule: standing.rule,
      reach,
    });
    await inBatches(residents, (batch) =>
      transaction(RECIPIENTS).insert(batch.map((addressee) => ({ ...addressee, noticeId: id }))),
    );
    await saveLotRecord(transaction, id, lots);
    return notice;
  });
}
