import { badInput, type Question } from '@cairn/contracts';
import { namesInField } from '../../../core/frame/TicksField';

/** No candidate has an empty name. */
export const NO_NAME = '';

export const noAnswers = (questions: Question[]): Record<string, string> =>
  Object.fromEntries(
    questions.flatMap((_, place) => [`answer${place}`, `writeIns${place}`].map((name) => [name, ''])),
  );

/** A blank has to be chosen, so that an early Enter never casts one. `prefix` is that of the fields' names. */
export const toAnswers = (questions: Question[], values: Record<string, string>, prefix = '') =>
  questions.map((question, place) => {
    const [answer = '', writeIns = ''] = [values[`answer${place}`], values[`writeIns${place}`]];
    const refuse = (why: string) =>
      badInput({ [`${prefix}answer${place}`]: `Question ${place + 1}: ${why}` });
    if (!answer && !writeIns.trim()) throw refuse('say what is marked, or that it is blank');
    if (question.type !== 'election') return answer === 'blank' ? null : answer;
    const ticked = namesInField(answer);
    const names = [...ticked, ...writeIns.split(';')].map((name) => name.trim()).filter(Boolean);
    if (ticked.includes(NO_NAME) && names.length > 0) throw refuse('it cannot be blank and have names');
    return names;
  });
