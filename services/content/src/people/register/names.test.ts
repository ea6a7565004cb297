import { expect, test } from 'vitest';
import { isLikelyVariant } from './names';

test.each([
  ['Kim Ono', 'Kimberly Ono', true],
  ['Kim Ono', 'ONO KIMBERLY A', true],
  ['Ono, K.', 'ONO KIMBERLY', true],
  ['Kim Ono', 'ONO ALBERT & KIMBERLY', true],
  ['Al Two', 'Albert Two Jr.', true],
  ['Bill Roe', 'William Roe', true],
  ['Ash & Thistle LLC', 'Ash and Thistle, L.L.C.', true],
  ['Kim Ono', 'Ada Ono', false],
  ['John Smith', 'John Stone', false],
  ['Ash LLC', 'Alder LLC', false],
])('whether %s may be %s', (one, other, isLikely) =>
  expect([isLikelyVariant(one, other), isLikelyVariant(other, one)]).toEqual([isLikely, isLikely]),
);
