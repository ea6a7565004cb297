import { setTimeout as sleep } from 'node:timers/promises';

const CHECK_MS = 3000;

/** A check that rejects while a dependency of the jobs is down. */
export type DependencyCheck = () => PromiseLike<unknown>;

const succeeds = async (attempt: DependencyCheck) =>
  Promise.resolve(attempt()).then(
    () => true,
    () => false,
  );

/**
 * In a long outage, backoff puts retries minutes apart. So a failed job triggers a check of the dependencies, and when
 * one recovers, `retryNow` runs. A job that fails for its own reasons keeps its backoff.
 */
export function watchForRecovery(checks: DependencyCheck[], retryNow: () => Promise<void>) {
  const watched = new Set<DependencyCheck>();
  const stopping = new AbortController();

  async function watch(check: DependencyCheck) {
    if (await succeeds(check)) return;
    do await sleep(CHECK_MS, undefined, stopping);
    while (!(await succeeds(check)) || !(await succeeds(retryNow)));
  }

  return {
    checkDependencies() {
      for (const check of checks.filter((each) => !watched.has(each))) {
        watched.add(check);
        // It fails only by being stopped.
        void succeeds(() => watch(check)).then(() => watched.delete(check));
      }
    },
    stop: () => stopping.abort(),
  };
}
