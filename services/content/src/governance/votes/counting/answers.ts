import {
  badInput,
  foldName,
  type Answers,
  type PaperBallot,
  type Question,
  type Vote,
} from '@cairn/contracts';
import { sum } from './fractions';

function readAnswer(
  question: Question,
  answer: Answers[number],
  place: number,
  isOnPaper: boolean,
): Answers[number] {
  const refuse = (why: string) => badInput({ [`answers.${place}`]: `Question ${place + 1} ${why}` });
  if (!answer?.length) return null;
  if (question.type !== 'election') {
    if (typeof answer !== 'string') throw refuse('takes yes, no or abstain');
    return answer;
  }
  if (answer === 'abstain') return null;
  if (typeof answer === 'string') throw refuse('takes a list of names');

  const spellings = new Map(question.candidates.map(({ name }) => [foldName(name), name]));
  const writeIn = answer.find((name) => !spellings.has(foldName(name)));
  if (writeIn && !question.allowsWriteIns)
    throw refuse(`has no candidate “${writeIn}”, and takes no write-ins`);
  const names = new Map(answer.map((name) => [foldName(name), spellings.get(foldName(name)) ?? name]));
  // Paper that has been marked cannot be sent back. It is spoiled for this question alone.
  if (names.size > question.seats && !isOnPaper)
    throw refuse(`takes at most ${question.seats === 1 ? 'one name' : `${question.seats} names`}`);
  return [...names.values()].sort();
}

/** Checks a ballot against its questions, and spells it in one way. */
export function readAnswers(questions: Question[], answers: Answers, { isOnPaper = false } = {}): Answers {
  if (answers.length !== questions.length)
    throw badInput({
      answers: `Give ${questions.length === 1 ? 'one answer' : `${questions.length} answers`}, one for each question. A blank is null`,
    });
  return questions.map((question, place) => readAnswer(question, answers[place] ?? null, place, isOnPaper));
}

/** The lot's one ballot. Where its co-owners do not agree by the vote's rule, it is blank. */
export function settleCoOwners(
  { questions, coOwnerRule }: Pick<Vote, 'questions' | 'coOwnerRule'>,
  coOwners: NonNullable<PaperBallot['coOwners']>,
): Answers {
  const voices = coOwners.map(({ share = '1', answers }) => ({
    share: coOwnerRule === 'interest' ? share : '1',
    answers: readAnswers(questions, answers, { isOnPaper: true }),
  }));
  const whole = sum(voices.map(({ share }) => share));
  return questions.map((_, place) => {
    const agreed = voices.find((voice) => {
      const same = voices.filter(
        ({ answers }) => JSON.stringify(answers[place]) === JSON.stringify(voice.answers[place]),
      );
      const part = sum(same.map(({ share }) => share));
      return coOwnerRule === 'unanimous' ? part.equals(whole) : part.mul(2).gt(whole);
    });
    return agreed?.answers[place] ?? null;
  });
}
