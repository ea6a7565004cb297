import { type Standing, type Audience } from '@cairn/contracts';

interface Version {
  id: string;
  lineage: string;
  effectiveOn: string;
  visibility: Audience;
}

/**
 * Computed on each read, so it stays correct as versions take effect or are deleted or restored. A board-only
 * version never supersedes one that residents see. `all` is what the viewer may see, is ordered by effective date and includes `row`.
 */
export function findVersionPosition<Row extends Version>(all: Row[], row: Version, today: string) {
  const versions = all.filter(
    ({ lineage, visibility }) =>
      lineage === row.lineage && (visibility !== 'board' || row.visibility === 'board'),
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
