import { setTimeout as sleep } from 'node:timers/promises';
import { reasonOf, type Log } from '@cairn/runtime';

/** Tries until it works, and logs each new reason why it does not. */
export async function waitFor<Result>(
  what: string,
  attempt: () => Promise<Result>,
  { log, signal, retryMs = 500 }: { log: Log; signal: AbortSignal; retryMs?: number },
) {
  let lastReason;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      const reason = reasonOf(error);
      if (reason !== lastReason && !signal.aborted) log.warn({ reason }, `Waiting for ${what}`);
      lastReason = reason;
      await sleep(retryMs, undefined, { signal });
    }
  }
}
