import { describeError, type Log } from '@cairn/runtime';
import pRetry from 'p-retry';

/** Retries until it works or `signal` aborts, and logs each new reason why it fails. */
export function waitFor<Result>(
  what: string,
  attempt: () => Promise<Result>,
  { log, signal, retryMs = 500 }: { log: Log; signal: AbortSignal; retryMs?: number },
) {
  let lastReason: string | undefined;
  return pRetry(attempt, {
    retries: Infinity,
    factor: 1,
    minTimeout: retryMs,
    signal,
    onFailedAttempt({ error }) {
      const reason = describeError(error);
      if (reason !== lastReason && !signal.aborted) log.warn({ reason }, `Waiting for ${what}`);
      lastReason = reason;
    },
  });
}
