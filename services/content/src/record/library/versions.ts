import type { Standing } from '@cairn/contracts';

interface Version {
  id: string;
  lineage: string;
  effectiveOn: string;
  visibility: string;
}

/**
 * Worked out on each read, so it is right on the day that a version takes effect, and after one is
 * deleted or restored. A version that residents cannot see replaces none that they can.
 * `all` is in order of effect, and holds `row`.
 */
export function findVersionPosition<Row extends Version>(all: Row[], row: Version, today: string) {
  const versions = all.filter(
    ({ lineage, visibility }) =>
      lineage === row.lineage && (visibility === 'public' || row.visibility !== 'public'),
  );
  const current = versions.filter(({ effectiveOn }) => effectiveOn <= today).at(-1);
  const isCurrent = current?.id === row.id;
  const standing: Standing = isCurrent ? 'in-force' : row.effectiveOn > today ? 'upcoming' : 'replaced';
  return {
    standing,
    next: versions[versions.findIndex(({ id }) => id === row.id) + 1],
    current: isCurrent ? undefined : current,
  };
}
