import type { Direction } from '@cairn/contracts';

/** The list with one of its rows a place higher or lower. At either end it stays. */
export function moveOnePlace<Row extends { id: string }>(rows: Row[], id: string, direction: Direction) {
  const from = rows.findIndex((row) => row.id === id);
  const to = Math.max(0, from + (direction === 'up' ? -1 : 1));
  return rows.toSpliced(from, 1).toSpliced(to, 0, rows[from] as Row);
}
