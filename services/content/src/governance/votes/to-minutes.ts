import { ApiError, type NewMotion, type Question, type QuestionResult } from '@cairn/contracts';
import { write, type Caller, type Database } from '@cairn/runtime';
import { addMotions } from '../../record';
import { votes } from './roll/votes.table';

const isWhole = (count?: string) => /^\d{1,5}$/.test(count ?? '');

function describe(question: Question, result: QuestionResult) {
  const { outcome, elected = [], candidates = [], yes, no, abstain } = result;
  if (outcome === 'no-quorum') return 'There was no quorum, so nothing was decided.';
  if (question.type === 'budget')
    return `It ${outcome === 'passed' ? 'stands' : 'was rejected'}: ${no} votes to reject, ${yes} to accept, ${abstain} abstaining.`;
  if (question.type === 'motion') return `Yes ${yes}, no ${no}, abstaining ${abstain}.`;
  const totals = candidates
    .slice(0, 20)
    .map(({ name, votes: count }) => `${name} ${count}`)
    .join(', ');
  const ruled = result.hasRulings ? ' This follows a ruling of the chair.' : '';
  const tie = outcome === 'tied' ? ' A tie is still to be settled.' : ruled;
  return `${elected.length > 0 ? `Elected: ${elected.join(', ')}` : 'Nobody was elected'}.${tie} Votes: ${totals}.`;
}

/** A motion's tally holds whole numbers, and cannot carry with more against. Other results are given in its words. */
function toMotion(question: Question, result: QuestionResult): NewMotion {
  const { outcome, yes, no, abstain, elected = [] } = result;
  const isCarried = outcome === 'passed' || elected.length > 0;
  const fits =
    question.type === 'motion' &&
    outcome !== 'no-quorum' &&
    [yes, no, abstain].every(isWhole) &&
    !(isCarried && Number(no) > Number(yes));
  const motion = { mover: 'A vote of the owners', outcome: isCarried ? 'carried' : 'failed' } as const;
  return fits
    ? {
        ...motion,
        wording: question.text,
        votesFor: Number(yes),
        votesAgainst: Number(no),
        abstentions: Number(abstain),
        isTieBroken: true,
      }
    : { ...motion, wording: `${question.text}\n${describe(question, result)}` };
}

export const addToMinutes = (database: Database, caller: Caller, id: string, meetingNoteId: string) =>
  write(database, caller, async (writer) => {
    const vote = await writer.lock(votes, { id });
    const { questions, sealedResult } = vote;
    if (!sealedResult) throw new ApiError(409, 'Seal the result first.');
    const motions = sealedResult.questions.map((result, place) =>
      toMotion(questions[place] as Question, result),
    );
    await addMotions(writer, meetingNoteId, motions, {
      skipsThoseThere: vote.meetingNoteId === meetingNoteId,
    });
    return writer.update(votes, { where: { id }, set: { meetingNoteId } });
  });
