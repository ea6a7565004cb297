export async function measureTime(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export const shown = (ms) =>
  ms < 1000 ? `${ms.toFixed(ms < 10 ? 1 : 0)} ms` : `${(ms / 1000).toFixed(1)} s`;

export const getMedian = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Runs `measure` one time after another, and gives the median and the slow end of what it returns. */
export async function measureSpread(runs, measure) {
  const times = [];
  for (let run = 0; run < runs; run++) times.push(await measure(run));
  times.sort((a, b) => a - b);
  const at = (share) => shown(times[Math.ceil(share * runs) - 1]);
  return `${at(0.5)} median, ${runs < 100 ? `${at(1)} slowest` : `${at(0.95)} at the 95th percentile`} of ${runs}`;
}
