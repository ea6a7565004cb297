import { readdir, readFile } from 'node:fs/promises';

const factOf = async (pid, file, name) => {
  const text = await readFile(`/proc/${pid}/${file}`, 'utf8').catch(() => '');
  return Number(new RegExp(`^${name}:\\s*(\\d+)`, 'm').exec(text)?.[1] ?? 0);
};

/** The megabytes of everything that `parent` has started, with shared pages counted once (PSS). Linux only. */
export async function memoryUnder(parent) {
  const pids = (await readdir('/proc')).map(Number).filter(Boolean);
  const parents = await Promise.all(pids.map((pid) => factOf(pid, 'status', 'PPid')));
  const under = (one) =>
    pids.filter((_, index) => parents[index] === one).flatMap((pid) => [pid, ...under(pid)]);
  const sizes = await Promise.all(under(parent).map((pid) => factOf(pid, 'smaps_rollup', 'Pss')));
  return sizes.reduce((sum, size) => sum + size, 0) / 1024;
}
