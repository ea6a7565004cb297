import { ApiError, VOTE_MAILING, votePath, formatClosing, formatList } from '@cairn/contracts';
import {
  countRows,
  write,
  type Caller,
  type Database,
  type Jobs,
  type Runtime,
  type Writer,
} from '@cairn/runtime';
import { listMailings, startMailing, toSubscribers, type MailTemplate } from '../../people';
import { takesProxies } from './proxies/proxies.store';
import { ROLL, selectOwners } from './roll/roll';
import { issueVoteKeys, KEYS } from './roll/vote-keys';
import { allVotes, getVote, isTakingBallots, votes, type VoteRow } from './roll/votes.table';

const SUBSCRIBERS = 'content.subscribers';

/** The owners, as `person`, of each `lot` that can still vote. */
const selectWaiting = (database: Database, vote: VoteRow) =>
  selectOwners(database, vote)
    .join({ lot: ROLL }, 'lot.lotId', 'owner.lotId')
    .join({ person: SUBSCRIBERS }, 'person.id', 'owner.subscriberId')
    .whereRaw('lot."voteId" = ? and "votedAt" is null and "excludedBecause" is null', [vote.id]);

export async function mailVoters(writer: Writer, vote: VoteRow, { isReminder = false, lotId = '' } = {}) {
  const { transaction } = writer;
  const recipients = transaction(SUBSCRIBERS)
    .where({ status: 'subscribed' })
    .whereIn(
      'email',
      selectWaiting(transaction, vote)
        .where(lotId ? { 'lot.lotId': lotId } : {})
        .select('person.email'),
    );
  await startMailing(writer, { kind: VOTE_MAILING, recordId: vote.id, details: { isReminder }, recipients });
  return countRows(recipients);
}

export const remindVoters = (database: Database, caller: Caller, id: string) =>
  write(database, caller, async (writer) => {
    const vote = await writer.lock(votes, { id });
    if (!isTakingBallots(vote)) throw new ApiError(409, 'This vote is not taking ballots online.');
    const recent = listMailings(writer.transaction, VOTE_MAILING, id).whereRaw(
      `details ->> 'isReminder' = 'true' and "createdAt" > now() - interval '1 day'`,
    );
    if (await recent.first('id')) throw new ApiError(409, 'A reminder has gone in the last 24 hours.');
    return { mailboxes: await mailVoters(writer, vote, { isReminder: true }) };
  });

export const voteTemplates = (runtime: Runtime): Record<string, MailTemplate> => ({
  [VOTE_MAILING]: toSubscribers(runtime, async ({ recordId, details }, { email }) => {
    const { config, database } = runtime;
    const vote = await getVote(database, recordId);
    const waiting = await selectWaiting(database, vote)
      .whereRaw('person.email = ?', [email])
      .orderBy('position')
      .select<{ id: string; number: string }[]>('person.id', 'number');
    if (!isTakingBallots(vote) || waiting.length === 0) return undefined;

    const [code] = await issueVoteKeys(database, vote.id, [waiting.map(({ id }) => id)], email);
    const numbers = [...new Set(waiting.map(({ number }) => number))];
    const lots =
      numbers.length > 10
        ? `Your ${numbers.length} lots have`
        : `${numbers.length > 1 ? 'Lots' : 'Lot'} ${formatList(numbers)} ${numbers.length > 1 ? 'have' : 'has'}`;
    const { isReminder } = details as { isReminder: boolean };
    return {
      subject: `${isReminder ? 'Reminder to vote' : 'Your ballot'}: ${vote.title}`,
      blocks: [
        { heading: vote.title },
        `${lots} not voted yet. Voting online ends ${formatClosing(vote.closesAt)}.`,
        ...(vote.description ? [vote.description] : []),
        { label: 'See the ballot', url: config.publicUrl + votePath(vote.id, code) },
        ...(takesProxies(vote)
          ? ['You can also vote at the meeting, or name a proxy by the same link.']
          : []),
        'Do not forward this email: whoever has its link can vote for you.',
      ],
    };
  }),
});

export const voteJobs = ({ database }: Runtime): Jobs => ({
  'owner.signed-out': async ({ recordId }) =>
    void (await database(KEYS).where({ subscriberId: recordId }).delete()),

  async 'bin.empty'() {
    const longClosed = allVotes(database).whereRaw(`"closedAt" < now() - interval '1 year'`);
    await database(KEYS).whereIn('voteId', longClosed.select('id')).delete();
  },
});
