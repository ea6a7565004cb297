import { expect, test } from 'vitest';
import { createPattern } from './pattern';

test.each([
  ['Ann', 'Annual dues: ANN.', 'Annual dues: [redacted].'],
  ['Ann Vale', 'ann.vale@example.org, Ann-Vale.pdf', '[redacted]@example.org, [redacted].pdf'],
  ['Ann Vale', 'See Ann **Vale**', 'See [redacted]**'],
  ['Featherby', 'Mr. Feath- erby spoke', 'Mr. [redacted] spoke'],
  ['Ines Pena', 'Inés Peña', '[redacted]'],
  ['Inés', `${'Inés'.normalize('NFD')} or Ines`, '[redacted] or [redacted]'],
  ['Сергей', 'СЕРГЕЙ', '[redacted]'],
  ['김민준', '김민준'.normalize('NFD'), '[redacted]'],
  ['5095550199', '(509) 555-0199', '[redacted]'],
])('“%s” is found in “%s”, by the database’s rough match too', (words, text, struck) => {
  const { strike, rough } = createPattern(words);
  expect(strike(text)).toBe(struck);
  expect(text).toMatch(new RegExp(rough, 'u'));
});

test.each([
  ['one long passage', 'x '.repeat(2500).trim()],
  ['one long word', 'é'.repeat(5000)],
  [
    'many lines',
    Array.from({ length: 16 }, (_, line) => `${line} ${'Inés owes. '.repeat(27).trim()}`).join('\n'),
  ],
])('the most that the form takes is found, as %s', (_, words) => {
  const { strike, rough } = createPattern(words);
  expect(strike(`王 ${words}`)).toMatch(/^王( \[redacted\])(\n\[redacted\])*$/);
  expect(rough.length).toBeLessThan(5000);
});
