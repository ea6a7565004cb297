import { basename, dirname } from 'node:path';

const JOURNEYS = 'tests/journeys';
const CONTRACTS = 'services/contracts/';
const FRONT_END = /^(shell|mfe-\w+)\//;

/** `projects`, for `projects.terms.ts`. */
const toStem = (path) => basename(path).split('.')[0];

/** The folders that hold a file, innermost first, below its package's `src` or `tests`. */
function listFolders(path) {
  const folder = dirname(path);
  return /(^|\/)(src|tests)\//.test(folder) ? [folder, ...listFolders(folder)] : [];
}

/** The tests of the nearest folder that has any. */
function findNeighbors(path, tests) {
  const groups = listFolders(path).map((folder) => tests.filter((test) => dirname(test) === folder));
  return groups.find((group) => group.length > 0) ?? [];
}

/**
 * The tests to run for a changed file. Imports cannot tell, because nearly every test starts the whole site.
 * A feature has one name in every package, so names can.
 */
export function findRelatedTests(path, tests) {
  if (path.endsWith('.test.ts')) return tests.filter((test) => test === path);
  const namesakes = tests.filter((test) => dirname(test) === dirname(path) && toStem(test) === toStem(path));

  if (FRONT_END.test(path)) {
    const features = listFolders(path).map((folder) => basename(folder));
    const journeys = features.map((feature) => `${JOURNEYS}/${feature}.test.ts`);
    return [...namesakes, ...journeys.filter((journey) => tests.includes(journey)).slice(0, 1)];
  }
  if (path.startsWith(CONTRACTS))
    return [...namesakes, ...tests.filter((test) => basename(dirname(test)) === toStem(path))];
  return namesakes.length > 0 || path.startsWith(JOURNEYS) ? namesakes : findNeighbors(path, tests);
}
