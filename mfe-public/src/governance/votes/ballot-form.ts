import {
  badInput,
  foldName,
  rejectionChoices,
  voteChoices,
  type Answers,
  type Question,
  type Receipts,
} from '@cairn/contracts';

export type Typing = Record<string, string>;

/** What a step of the page answers, unless it was refused. */
export interface Progress {
  typed: Typing;
  answers?: Answers | null;
  receipts?: Receipts;
}

export const toFieldName = (place: number) => `answers.${place}`;

/** The values of the boxes in a list that were checked. */
export const listChecked = (typed: Typing, list: string) =>
  Object.keys(typed).flatMap((name) => (name.startsWith(`${list}:`) ? name.slice(list.length + 1) : []));

export const getChoices = (question: Question) =>
  question.type === 'budget' ? rejectionChoices : voteChoices;

export function parseAnswers(questions: Question[], typed: Typing): Answers {
  return questions.map((question, place) => {
    const field = toFieldName(place);
    if (question.type !== 'election') return (typed[field] as keyof typeof voteChoices | undefined) ?? null;
    const chosen = listChecked(typed, field).flatMap(
      (index) => question.candidates[Number(index)]?.name ?? [],
    );
    const written = listChecked(typed, `write.${place}`).flatMap(
      (line) => typed[`write.${place}:${line}`]?.trim() || [],
    );
    const names = [...new Map([...written, ...chosen].map((name) => [foldName(name), name])).values()];
    if (names.length > question.seats)
      throw badInput({
        [field]: `Question ${place + 1} takes at most ${question.seats === 1 ? 'one name' : `${question.seats} names`}`,
      });
    return names;
  });
}

export function describeAnswer(question: Question, answer: Answers[number] | undefined) {
  if (!answer?.length) return 'No answer';
  return typeof answer === 'string' ? getChoices(question)[answer] : answer.join('; ');
}

export const nameLots = (lots: { number: string }[]) =>
  `${lots.length === 1 ? 'lot' : 'lots'} ${lots.map(({ number }) => number).join(', ')}`;
