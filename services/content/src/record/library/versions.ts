import type { Standing } from '@cairn/contracts';

interface Version {
  id: string;
  lineage: string;
  effectiveOn: string;
  visibility: string;
}

/**
 * Computed on each read, so it stays correct as versions take effect or are deleted or restored. A private
 * version never supersedes a public one. `all` is ordered by effective date and includes `row`.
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
