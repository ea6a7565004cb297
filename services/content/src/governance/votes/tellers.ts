import { isDeepStrictEqual } from 'node:util';
import {
  ApiError,
  badInput,
  foldName,
  type PaperBallot,
  type PaperCount,
  type Ruling,
} from '@cairn/contracts';
import { write, type Database, type SignedInCaller, type Writer } from '@cairn/runtime';
import { listBallots } from './ballots/ballot-box';
import { castBallots } from './ballots/cast';
import { countVote, refuseOvercount } from './ballots/result';
import { readAnswers, settleCoOwners } from './counting/answers';
import { readPaperCount } from './counting/paper-count';
import { describeTally } from './counting/tally';
import { loadRoll } from './proxies/presence';
import { endProxies } from './proxies/proxies.store';
import { rollOf } from './roll/roll';
import {
  addEntry,
  holdVote,
  requireState,
  votes,
  listEntries,
  type VoteRow,
  type EntryRow,
} from './roll/votes.table';

const isAmong = (names: string[]) => (name: string) => names.some((one) => foldName(one) === foldName(name));

async function settleProxies(writer: Writer, vote: VoteRow, proxyId: string) {
  const { roll } = await loadRoll(writer.transaction, requireState(vote, 'open'));
  const disputed = roll.map((lot) => lot.proxies.filter(({ state }) => state === 'disputed'));
  const rivals = disputed.find((rows) => rows.some(({ id }) => id === proxyId));
  if (!rivals) throw badInput({ proxyId: 'That proxy is not disputed' });
  await endProxies(
    writer,
    rivals.filter(({ id }) => id !== proxyId),
    'overruled',
  );
}

/** The chair settles what the count leaves open, and nothing else. */
async function checkDecision(
  transaction: Database,
  vote: VoteRow,
  { question: place = -1, outcome, elected, merge }: Omit<Ruling, 'text'>,
) {
  const { questions } = await countVote(transaction, vote);
  const result = questions[place];
  if (!result) throw badInput({ question: 'Say which question the ruling is about' });
  if (outcome && !result.isTie)
    throw badInput({ outcome: 'No tie decides this question, so the count does' });
  if (elected && (elected.length > (result.seatsLeft ?? 0) || !elected.every(isAmong(result.tied ?? []))))
    throw badInput({ elected: 'Choose among those who are tied, and no more than there are seats left' });
  if (!merge) return;
  const writeIns = (result.candidates ?? []).filter(({ isWriteIn }) => isWriteIn).map(({ name }) => name);
  if (!merge.names.every(isAmong(writeIns)))
    throw badInput({ merge: 'Only a write-in can be counted under another name' });
  const { ballots } = await listBallots(transaction, vote);
  const hasTwo = (answer: unknown) =>
    Array.isArray(answer) && answer.filter(isAmong([...merge.names, merge.into])).length > 1;
  if (ballots.some(({ weight, answers }) => !weight && hasTwo(answers[place])))
    throw badInput({
      merge: 'One ballot has two of these names, and its weight is secret, so they cannot be merged',
    });
}

/** The last entry, if it says the same: an entry is for good, so one that is sent again is not added. */
async function findRepeat(
  database: Database,
  voteId: string,
  kind: EntryRow['kind'],
  text: string,
  decision?: object,
) {
  const last = (await listEntries(database, voteId)).at(-1);
  const isSame = isDeepStrictEqual(last?.decision, JSON.parse(JSON.stringify(decision ?? null)));
  return last?.kind === kind && last.text === text && isSame ? last : undefined;
}

/** What the tellers and the chair do. */
export function createTellers(database: Database) {
  return {
    enterBallot: (id: string, { lotId, answers, coOwners, byProxy, replaces }: PaperBallot) =>
      database.transaction(async (transaction) => {
        const vote = requireState(await holdVote(transaction, id), 'open');
        const read = coOwners
          ? settleCoOwners(vote, coOwners)
          : readAnswers(vote.questions, answers ?? [], { isOnPaper: true });
        await castBallots(transaction, vote, {
          lotIds: [lotId],
          answers: read,
          way: byProxy ? 'proxy' : 'paper',
          replaces,
        });
        return { lotId };
      }),

    checkInEnvelope: (id: string, { lotId, byProxy }: Pick<PaperBallot, 'lotId' | 'byProxy'>) =>
      database.transaction(async (transaction) => {
        const vote = requireState(await holdVote(transaction, id), 'open');
        if (!vote.secret)
          throw new ApiError(409, 'This vote is not secret. Enter the ballot with its answers.');
        await castBallots(transaction, vote, {
          lotIds: [lotId],
          answers: null,
          way: byProxy ? 'proxy' : 'paper',
        });
        return { lotId };
      }),

    countPaper: (caller: SignedInCaller, id: string, count: PaperCount) =>
      write(database, caller, async (writer) => {
        const { questions, paperCount: earlier } = requireState(await writer.lock(votes, { id }), 'closed');
        const weights = await rollOf(writer.transaction, id).where({ isEnvelope: true }).pluck('weight');
        if (weights.length === 0) throw new ApiError(409, 'No envelopes were checked in.');
        const paperCount = readPaperCount(questions, count, weights);
        for (const [question, tally] of (earlier ?? []).entries()) {
          if (isDeepStrictEqual(tally, paperCount[question])) continue;
          const text = `The earlier count was ${describeTally(tally)}.`;
          await addEntry(writer, caller, { voteId: id, kind: 'recount', text, decision: { question } });
        }
        const vote = await writer.update(votes, { where: { id }, set: { paperCount } });
        await refuseOvercount(writer.transaction, vote);
        return vote;
      }),

    rule: (caller: SignedInCaller, id: string, { text, ...decision }: Ruling) =>
      write(database, caller, async (writer) => {
        const vote = requireState(await writer.lock(votes, { id }), 'open', 'closed');
        const repeated = await findRepeat(writer.transaction, id, 'ruling', text, decision);
        if (repeated) return repeated;
        if (decision.proxyId) await settleProxies(writer, vote, decision.proxyId);
        if (decision.outcome ?? decision.elected ?? decision.merge ?? decision.takesBack)
          await checkDecision(writer.transaction, vote, decision);
        const entry = await addEntry(writer, caller, { voteId: id, kind: 'ruling', text, decision });
        await refuseOvercount(writer.transaction, vote);
        return entry;
      }),

    amend: (caller: SignedInCaller, id: string, text: string) =>
      write(database, caller, async (writer) => {
        if ((await writer.lock(votes, { id })).state !== 'sealed')
          throw new ApiError(409, 'Only a sealed result is amended.');
        const repeated = await findRepeat(writer.transaction, id, 'amendment', text);
        return repeated ?? addEntry(writer, caller, { voteId: id, kind: 'amendment', text });
      }),
  };
}
