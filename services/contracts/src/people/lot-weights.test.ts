import { expect, test } from 'vitest';
import { parseWeight } from './lot-weights';

test.each([
  ['1', '1'],
  ['10', '10'],
  ['100.00', '100'],
  ['0', '0'],
  ['.50', '0.5'],
  ['0.105', '0.105'],
  ['0.333333333333333', '0.333333333333333'],
  ['2/6', '1/3'],
  ['4/2', '2'],
  ['1/11', '1/11'],
  ['1 1/2', '3/2'],
  ['1½', '3/2'],
  ['0.83%', '0.0083'],
  ['100%', '1'],
])('the weight %s is %s', (given, exact) => expect(parseWeight(given)).toBe(exact));

test.each(['', '.', '-1', '1/0', '1e-7', '1,5', 'one', '3-Jan'])('%j is not a weight', (given) =>
  expect(parseWeight(given)).toBeUndefined(),
);
