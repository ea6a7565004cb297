import { badInput, toWallClock, type Vote } from '@cairn/contracts';
import { rowsInField } from '../list-field';
import { NEW_QUESTION, toQuestions, toQuestionValues, type QuestionValues } from './question-values';

export const NO_EXCLUSION = { lotId: '', reason: '', followsOthers: '' };

const tick = (isTicked?: boolean) => (isTicked ? 'yes' : '');

export const toFormValues = (vote?: Vote, eventId = '') => ({
  title: vote?.title ?? '',
  description: vote?.description ?? '',
  eventId: vote?.eventId ?? eventId,
  closesAt: vote ? toWallClock(vote.closesAt) : '',
  secret: tick(vote?.secret),
  quorum: vote?.quorum ?? '',
  recordOn: vote?.recordOn ?? '',
  followsSales: tick(vote?.followsSales),
  allowsReplacing: tick(vote?.allowsReplacing),
  coOwnerRule: vote?.coOwnerRule ?? 'interest',
  allowsProxies: tick(!vote?.eventId || vote.allowsProxies),
  proxyMonths: String(vote?.proxyMonths ?? 11),
  mostProxies: String(vote?.mostProxies ?? ''),
  countsExcluded: tick(vote?.countsExcluded),
  exclusions: JSON.stringify(
    (vote?.exclusions ?? []).map(({ lotId, reason, followsOthers }) => ({
      lotId,
      reason,
      followsOthers: tick(followsOthers),
    })),
  ),
  questions: JSON.stringify(vote?.questions.map(toQuestionValues) ?? [NEW_QUESTION]),
});
export type VoteField = keyof ReturnType<typeof toFormValues>;

export function toVoteInput(values: Record<VoteField, string>, stored?: Vote) {
  const exclusions = rowsInField<typeof NO_EXCLUSION>(values.exclusions);
  const unexplained = exclusions.findIndex(({ reason }) => !reason.trim());
  if (unexplained >= 0)
    throw badInput({ [`exclusions.${unexplained}.reason`]: 'Say why this lot is excluded' });
  return {
    ...values,
    // The form shows no seconds.
    closesAt: stored && values.closesAt === toWallClock(stored.closesAt) ? stored.closesAt : values.closesAt,
    secret: Boolean(values.secret),
    recordOn: values.followsSales ? null : values.recordOn,
    followsSales: Boolean(values.followsSales),
    allowsReplacing: Boolean(values.allowsReplacing) && !values.secret,
    allowsProxies: Boolean(values.allowsProxies),
    countsExcluded: Boolean(values.countsExcluded),
    exclusions: exclusions.map((row) => ({ ...row, followsOthers: Boolean(row.followsOthers) })),
    questions: toQuestions(rowsInField<QuestionValues>(values.questions)),
  };
}
