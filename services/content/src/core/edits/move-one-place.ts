import type { Direction } from '@cairn/contracts';

/** Returns the list with one row moved up or down by one. A row at the end cannot move further. */
export function moveOnePlace<Row extends { id: string }>(rows: Row[], id: string, direction: Direction) {
  const from = rows.findIndex((row) => row.id === id);
  const to = Math.max(0, from + (direction === 'up' ? -1 : 1));
  return rows.toSpliced(from, 1).toSpliced(to, 0, rows[from] as Row);
}
