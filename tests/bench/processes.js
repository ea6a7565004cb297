import { readdir, readFile } from 'node:fs/promises';

const readProcValue = async (pid, file, name) => {
  const text = await readFile(`/proc/${pid}/${file}`, 'utf8').catch(() => '');
  return Number(new RegExp(`^${name}:\\s*(\\d+)`, 'm').exec(text)?.[1] ?? 0);
};

async function listDescendants(roots) {
  const pids = (await readdir('/proc')).map(Number).filter(Boolean);
  const parents = await Promise.all(pids.map((pid) => readProcValue(pid, 'status', 'PPid')));
  const under = (one) =>
    pids.filter((_, index) => parents[index] === one).flatMap((pid) => [pid, ...under(pid)]);
  return roots.flatMap(under);
}

/** In megabytes, with shared pages counted once (PSS). Linux only. */
async function sumMemory(pids) {
  const sizes = await Promise.all(pids.map((pid) => readProcValue(pid, 'smaps_rollup', 'Pss')));
  return sizes.reduce((sum, size) => sum + size, 0) / 1024;
}

/** Of everything that `parent` has started. */
export const memoryUnder = async (parent) => sumMemory(await listDescendants([parent]));

/** Of these processes, and everything that they have started. */
export const memoryWith = async (pids) => sumMemory([...pids, ...(await listDescendants(pids))]);

export const formatMegabytes = (size) => `${Math.round(size)} MB`;
