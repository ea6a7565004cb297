import { expect, test } from 'vitest';
import { createChecker, toDigest } from './digests';

const digests = ['Ann', 'Ann Peña', '509.555.0199', '王小明'].map((line) => toDigest('secret', line));

test('digests find whole phrases however they are spelled, and hold none of them', async () => {
  const { strike, isComplete } = createChecker('secret', digests);

  expect(await strike('Annual: ANN PENA, 509 555-0199, Ann’s, 请王小明付款')).toBe(
    'Annual: [redacted], [redacted], [redacted]’s, 请[redacted]付款',
  );
  expect(JSON.stringify(digests)).not.toMatch(/Peña|PENA|0199|王/);
  expect(isComplete).toBe(true);
});

test('under another secret they say that they cannot check', () => {
  expect(createChecker('another', digests).isComplete).toBe(false);
});
