import { setTimeout as sleep } from 'node:timers/promises';

const CHECK_MS = 3000;

/** Rejects for as long as something that jobs need is away. */
export type Need = () => PromiseLike<unknown>;

const works = async (attempt: Need) =>
  Promise.resolve(attempt()).then(
    () => true,
    () => false,
  );

/**
 * In a long outage retries grow minutes apart. So a failure makes the worker look at what jobs need,
 * and when one that was away comes back, `hurry` ends every wait. A job with troubles of its own waits its turn.
 */
export function watchForRecovery(needs: Need[], hurry: () => Promise<void>) {
  const watched = new Set<Need>();
  const stopping = new AbortController();

  async function watch(need: Need) {
    if (await works(need)) return;
    do await sleep(CHECK_MS, undefined, stopping);
    while (!(await works(need)) || !(await works(hurry)));
  }

  return {
    suspect() {
      for (const need of needs.filter((each) => !watched.has(each))) {
        watched.add(need);
        // It fails only by being stopped.
        void works(() => watch(need)).then(() => watched.delete(need));
      }
    },
    stop: () => stopping.abort(),
  };
}
