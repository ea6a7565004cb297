import { badInput, newQuestion, type FieldErrors, type Question, type Threshold } from '@cairn/contracts';
import { rowsInField } from '../list-field';

export const ruleNames = {
  cast: 'More than half of the votes cast',
  present: 'More than half of the lots present',
  all: 'More than half of all lots',
  twoThirdsCast: 'Two thirds of the votes cast',
  twoThirdsAll: 'Two thirds of all lots',
  budget: 'Stands unless a majority of all reject it',
  plurality: 'Fill seats: most votes',
  majority: 'Fill seats: more than half',
  own: 'My own rule',
};

const PRESETS: Record<string, Threshold> = {
  cast: { of: 'cast', moreThan: '1/2' },
  present: { of: 'present', moreThan: '1/2' },
  all: { of: 'all', moreThan: '1/2' },
  twoThirdsCast: { of: 'cast', atLeast: '2/3' },
  twoThirdsAll: { of: 'all', atLeast: '2/3' },
};

export const NO_CANDIDATE = { name: '', statement: '' };

export const NEW_QUESTION = {
  text: '',
  rule: 'cast',
  quorum: '',
  ...{ test: 'atLeast', share: '', of: 'cast' },
  ...{ second: '', test2: 'moreThan', share2: '', of2: 'all' },
  seats: '1',
  allowsWriteIns: 'yes',
  candidates: JSON.stringify([NO_CANDIDATE, NO_CANDIDATE]),
};
export type QuestionValues = typeof NEW_QUESTION;

export const fillsSeats = (rule: string) => rule === 'plurality' || rule === 'majority';

function toTestValues({ of, moreThan = '', atLeast }: Threshold, suffix = '') {
  return {
    [`test${suffix}`]: atLeast ? 'atLeast' : 'moreThan',
    [`share${suffix}`]: atLeast ?? moreThan,
    [`of${suffix}`]: of,
  };
}

export function toQuestionValues(question: Question): QuestionValues {
  const asked = { ...NEW_QUESTION, text: question.text, quorum: question.quorum ?? '' };
  if (question.type === 'budget') return { ...asked, rule: 'budget' };
  if (question.type === 'election') {
    const { by, seats, allowsWriteIns, candidates } = question;
    return {
      ...asked,
      rule: by,
      seats: String(seats),
      allowsWriteIns: allowsWriteIns ? 'yes' : '',
      candidates: JSON.stringify(
        candidates.map(({ name, statement }) => ({ name, statement: statement ?? '' })),
      ),
    };
  }
  const [rule = 'own'] =
    Object.entries(PRESETS).find(
      ([, { of, moreThan, atLeast }]) =>
        of === question.of && moreThan === question.moreThan && atLeast === question.atLeast,
    ) ?? [];
  const second = question.and ?? question.or;
  return {
    ...asked,
    rule,
    ...toTestValues(question),
    ...(second && { second: question.and ? 'and' : 'or', ...toTestValues(second, '2') }),
  };
}

function toInput(values: QuestionValues) {
  const { text, quorum, rule, second } = values;
  if (rule === 'budget') return { text, quorum, standsUnlessRejected: true };
  if (fillsSeats(rule)) {
    const candidates = rowsInField<typeof NO_CANDIDATE>(values.candidates).filter(({ name, statement }) =>
      (name + statement).trim(),
    );
    return {
      text,
      quorum,
      by: rule,
      seats: values.seats || '0',
      allowsWriteIns: Boolean(values.allowsWriteIns),
      candidates,
    };
  }
  // A blank share would be read as the default, which is more than half.
  const toTest = (test: string, share: string, of: string) => ({ of, [test]: share.trim() || '?' });
  return {
    text,
    quorum,
    ...(PRESETS[rule] ?? toTest(values.test, values.share, values.of)),
    ...(second && { [second]: toTest(values.test2, values.share2, values.of2) }),
  };
}

const FIELDS: Partial<Record<PropertyKey, string>> = {
  moreThan: 'share',
  atLeast: 'share',
  and: 'share2',
  or: 'share2',
};

/** Reports errors on each question's own fields. */
export function toQuestions(rows: QuestionValues[]) {
  const errors: FieldErrors = {};
  const questions = rows.flatMap((values, place) => {
    const { data, error } = newQuestion.safeParse(toInput(values));
    for (const {
      path: [name = 'candidates'],
      message,
    } of error?.issues ?? [])
      errors[`questions.${place}.${FIELDS[name] ?? String(name)}`] ??=
        `Question ${place + 1}: ${FIELDS[name] ? 'give a share of at most the whole, such as 2/3 or 67%' : message}`;
    return data ?? [];
  });
  if (Object.keys(errors).length > 0) throw badInput(errors);
  return questions;
}
