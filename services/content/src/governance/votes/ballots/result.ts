import { ApiError, formatList, type Ruling, type VoteResult } from '@cairn/contracts';
import type { Database } from '@cairn/runtime';
import { countQuestions, isOvercounted } from '../counting/count';
import { formatVotes, sum } from '../counting/fractions';
import { measureRoll } from '../counting/quorum';
import { toTurnout } from '../proxies/door';
import { loadRoll } from '../proxies/presence';
import { listEntries, requireState, type EntryRow, type VoteRow } from '../roll/votes.table';
import { listBallots } from './ballot-box';

/** What it did to the count, which the chair's own words may not say. */
function describeDecision({ question, outcome, elected, merge, takesBack }: Omit<Ruling, 'text'>) {
  const effects = [
    takesBack && 'earlier rulings are taken back',
    merge && `votes for ${formatList(merge.names)} count for ${merge.into}`,
    outcome && `the tie is settled as ${outcome}`,
    elected && `the tie is settled for ${formatList(elected)}`,
  ].filter(Boolean);
  return question === undefined
    ? ''
    : `Question ${question + 1}${effects.length > 0 ? ': ' : ''}${effects.join(', and ')}. `;
}

/** A tie is settled for the count as it stood. After a merge or a recount, it is another tie. */
const hasLapsed = ({ decision }: EntryRow, later: EntryRow[]) =>
  Boolean(decision?.outcome ?? decision?.elected) &&
  later.some(
    (one) => one.decision?.question === decision?.question && (one.kind === 'recount' || one.decision?.merge),
  );

export function presentEntry(entry: EntryRow, at = 0, all: EntryRow[] = []) {
  const { id, kind, text, decision, authorName, createdAt } = entry;
  const lapse = hasLapsed(entry, all.slice(at + 1))
    ? 'This no longer applies, because the count changed. '
    : '';
  return { id, kind, text: lapse + describeDecision(decision ?? {}) + text, authorName, createdAt };
}

const listRulings = (entries: EntryRow[]) =>
  entries.flatMap((entry, at): Ruling[] => {
    const lapsed = hasLapsed(entry, entries.slice(at + 1)) && { outcome: undefined, elected: undefined };
    return entry.decision ? [{ ...entry.decision, text: entry.text, ...lapsed }] : [];
  });

/** Envelopes are known only by their totals, so a ballot with two spellings of a name would count twice. */
export async function refuseOvercount(database: Database, { id, paperCount }: VoteRow) {
  if (isOvercounted(paperCount ?? [], listRulings(await listEntries(database, id))))
    throw new ApiError(
      409,
      'With the merged names, someone would have more votes than the envelopes have ballots. Count the envelopes again, with one vote for each person on a ballot.',
    );
}

async function count(
  database: Database,
  vote: VoteRow,
  entries: EntryRow[],
): Promise<NonNullable<VoteRow['sealedResult']>> {
  const loaded = await loadRoll(database, requireState(vote, 'closed'));
  const { ballots, totals } = await listBallots(database, vote);
  const envelopes = loaded.roll.filter(({ isEnvelope }) => isEnvelope);
  const isCounted = envelopes.length === 0 || vote.paperCount !== null;
  const counted = {
    ballots: ballots.flatMap(({ answers, weight }) => (weight ? { answers, weight } : [])),
    piles: [totals, vote.paperCount].filter((pile) => pile !== null),
    rulings: listRulings(entries),
  };
  return {
    ...toTurnout(vote, loaded),
    // A part of the count could be taken for the result.
    questions: isCounted ? countQuestions(vote, measureRoll(loaded.roll, vote.countsExcluded), counted) : [],
    envelopes: {
      lots: envelopes.length,
      votes: formatVotes(sum(envelopes.map(({ weight }) => weight))),
      isCounted,
    },
  };
}

/** For a step that needs the whole count. */
export async function countVote(database: Database, vote: VoteRow) {
  const result = await count(database, vote, await listEntries(database, vote.id));
  if (!result.envelopes.isCounted) throw new ApiError(409, 'Enter the count of the paper ballots first.');
  return result;
}

/** A sealed result is read back, and never counted again. */
export async function readResult(database: Database, vote: VoteRow): Promise<VoteResult> {
  const { sealedResult, sealedAt, sealedBy } = vote;
  const entries = await listEntries(database, vote.id);
  const result = sealedResult ?? (await count(database, vote, entries));
  return { ...result, entries: entries.map(presentEntry), sealedAt, sealedBy };
}
