import { newQuestion } from '@cairn/contracts';
import { expect, test } from 'vitest';
import { NEW_QUESTION, toQuestions, toQuestionValues } from './question-values';

test.each([
  ['cast', {}],
  ['twoThirdsAll', { of: 'all', atLeast: '2/3', quorum: '60%' }],
  ['own', { of: 'all', atLeast: '67%' }],
  ['all', { of: 'all', or: { atLeast: '2/3' } }],
  ['cast', { and: { of: 'quorum' } }],
  ['budget', { standsUnlessRejected: true }],
  [
    'majority',
    {
      seats: 2,
      by: 'majority',
      allowsWriteIns: false,
      candidates: ['Ira Vale', { name: 'Eli Ross', statement: 'Roads.' }],
    },
  ],
])('a question is shown with the rule “%s”, and is saved again unchanged', (rule, fields) => {
  const question = newQuestion.parse({ text: 'Pave the road?', ...fields });
  const values = toQuestionValues(question);

  expect([values.rule, toQuestions([values])]).toEqual([rule, [question]]);
});

test.each([
  ['share', { rule: 'own' }],
  ['share2', { second: 'and' }],
  ['seats', { rule: 'plurality', seats: '' }],
  ['candidates', { rule: 'plurality', allowsWriteIns: '' }],
])('an empty %s is asked for, and never given a default', (name, fields) => {
  const question = { ...NEW_QUESTION, text: 'Pave the road?' };

  expect(() => toQuestions([question, { ...question, ...fields }])).toThrow(
    expect.objectContaining({ fields: { [`questions.1.${name}`]: expect.stringMatching(/^Question 2: /) } }),
  );
});
