import { toLocalDate, toInstant, type NoticeStanding } from '@cairn/contracts';
import type { Database } from '@cairn/runtime';
import { events, type EventRow } from '../../calendar';
import { meetingNotices, newestNotices } from './meeting-notices.table';
import { visibleRules } from './notice-rules.store';
import { getStanding } from './standing';

/** Dates after a series' next one are listed only when their notice deadline is this near. */
const DAYS_OF_WARNING = 7;

/** A meeting with no end time lasts until the end of its day. */
export const isOver = ({ endDate, endsAt, eventDate }: Pick<EventRow, 'endDate' | 'endsAt' | 'eventDate'>) =>
  Date.parse(endDate ? endsAt : (toInstant(toLocalDate(eventDate), 'end of day') as string)) <= Date.now();

/** Changes and cancellations come first, since residents have outdated information. */
const getUrgency = ({ need, countdown }: NoticeStanding) =>
  need === 'change' || need === 'cancellation' || !countdown ? Number.MIN_SAFE_INTEGER : countdown.daysLeft;

export async function listDueNotices(database: Database) {
  const today = toLocalDate(Date.now());
  const coming = () => database<EventRow>(events.name).where('endsAt', '>=', toInstant(today) as string);
  const meetings = await coming()
    .whereRaw('("noticeRuleId" is not null or id in (?))', [database(meetingNotices.name).select('eventId')])
    .select(
      'id',
      'seriesId',
      'noticeRuleId',
      'title',
      'eventDate',
      'endDate',
      'endsAt',
      'allDay',
      'location',
      'status',
      'deletedAt',
    )
    .orderBy(['eventDate', 'id']);
  const rules = await visibleRules(database);
  const notices = await newestNotices(database).whereIn('eventId', coming().select('id'));

  const seen = new Set<string>();
  const due: NoticeStanding[] = [];
  for (const event of meetings.filter((meeting) => !isOver(meeting))) {
    const rule = rules.find(({ id }) => id === event.noticeRuleId);
    const standing = getStanding(
      event,
      today,
      rule,
      notices.find(({ eventId }) => eventId === event.id),
    );
    if (!standing.need) continue;
    const isFarOff = standing.need === 'first' && getUrgency(standing) > DAYS_OF_WARNING;
    if (!isFarOff || !seen.has(event.seriesId)) due.push(standing);
    if (standing.need === 'first') seen.add(event.seriesId);
  }
  return due.sort((a, b) => getUrgency(a) - getUrgency(b));
}
