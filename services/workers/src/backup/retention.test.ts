import { expect, test } from 'vitest';
import { listExpired } from './retention';

const at = (day, hour = 12, isComplete = true) => ({ createdAt: `${day}T${hour}:00:00.000Z`, isComplete });
const listKept = (backups) => backups.filter((backup) => !listExpired(backups, 12).includes(backup));
const toDays = (backups) => backups.map(({ createdAt }) => createdAt.slice(0, 10));

test('two years of nights are thinned to the last seven, and the first of twelve months', () => {
  let kept = [];
  for (let day = 1; day <= 730; day += 1)
    kept = listKept([at(new Date(Date.UTC(2025, 0, day)).toISOString().slice(0, 10)), ...kept]);
  expect(toDays(kept)).toEqual([
    ...[31, 30, 29, 28, 27, 26, 25].map((day) => `2026-12-${day}`),
    ...[12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1].map((month) => `2026-${String(month).padStart(2, '0')}-01`),
  ]);
});

test('neither years without a backup, nor many in a day, nor incomplete ones push out the good', () => {
  const old = [at('2020-03-09'), at('2020-03-02'), at('2020-02-01')];
  const today = [20, 18, 16, 14].map((hour) => at('2026-06-01', hour));
  expect(listKept([...today, ...old])).toEqual([today[0], today[3], ...old]);

  const incomplete = [19, 18, 17, 16, 15, 14, 13, 12].map((day) => at(`2026-06-${day}`, 12, false));
  expect(listKept([...incomplete, ...old])).toEqual([...incomplete.slice(0, 7), ...old]);
});
