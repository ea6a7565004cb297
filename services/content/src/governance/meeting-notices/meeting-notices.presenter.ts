import type {
  ListedNotice,
  LotResult,
  MeetingNotice,
  NoticeLot,
  NoticePreview,
  NoticeReach,
  NoticeRecipient,
  NoticeRule,
} from '@cairn/contracts';
import type { NoticePlan } from './give-notice';
import { isMailWaiting, wasEmailed, type LotEntry } from './lot-record';
import type { FollowUp } from './meeting-notices.store';
import type { NoticeRow } from './meeting-notices.table';
import type { RuleRow } from './notice-rules.store';
import { pickMeetingFields } from './standing';

export function presentRule({ id, name, leastDays, mostDays, createdAt, updatedAt }: RuleRow): NoticeRule {
  return { id, name, leastDays, mostDays, createdAt, updatedAt };
}

export function presentListed({ id, posting, givenAt, givenBy, reach }: NoticeRow): ListedNotice {
  return {
    id,
    kind: posting.kind,
    meeting: pickMeetingFields(posting.meeting),
    givenAt,
    givenBy,
    isByLot: Boolean(reach.lots),
  };
}

export function presentNotice(
  row: NoticeRow,
  { outcomes, remaining, followedById }: FollowUp,
): MeetingNotice {
  const { email, post, none } = row.reach;
  return {
    ...presentListed(row),
    updatedAt: row.updatedAt,
    eventId: row.eventId,
    announcementId: row.announcementId,
    posting: row.posting,
    rule: row.rule,
    reach: row.reach,
    outcomes: Object.fromEntries(outcomes.map(({ state, count }) => [state, count])),
    erased: email + post + none - remaining,
    followedById,
    pinned: row.pinned,
    lettersPosted: row.lettersPosted,
    printRuns: row.printing?.runs ?? [],
  };
}

export function presentPreview(plan: NoticePlan, reach: NoticeReach): NoticePreview {
  const { event, standing, posting, refusal, boardOnlyDocuments, given } = plan;
  return {
    ...standing,
    updatedAt: event.updatedAt,
    isDeleted: event.deletedAt !== null,
    posting: refusal ? null : posting,
    refusal,
    reach,
    boardOnlyDocuments,
    given: given.map(presentListed),
  };
}

function findResult(entry: LotEntry, { printing }: NoticeRow): LotResult {
  if (wasEmailed(entry)) return 'emailed';
  if (entry.run) return printing?.runs[entry.run - 1]?.mailed ? 'letter-mailed' : 'letter-prepared';
  if (isMailWaiting(entry)) return 'email-waiting';
  return entry.address ? 'letter-due' : 'not-reached';
}

export function presentNoticeLot(entry: LotEntry, notice: NoticeRow): NoticeLot {
  const { id, lotId, lotNumber, lotAddress, ownerId, name, signer, way, reason, consent, address, run } =
    entry;
  const { email, outcome, outcomeAt, refusal, isLate } = entry;
  return {
    ...{ id, lotId, lotNumber, lotAddress, ownerId, name, signer, way, reason, consent, address, run },
    ...{ email, outcome, outcomeAt, refusal, isLate },
    result: findResult(entry, notice),
  };
}

export function presentRecipient(row: NoticeRecipient): NoticeRecipient {
  const { subscriberId, way, name, email, address, phone, outcome, outcomeAt, refusal } = row;
  return { subscriberId, way, name, email, address, phone, outcome, outcomeAt, refusal };
}
