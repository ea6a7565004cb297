import { isApiError } from '@cairn/contracts';

const DELAYS_MS = [0, 1000, 3000, 5000, 10_000, 20_000];

/** A refusal is final. Anything else may be the signal, or a site that is restarting. */
export const mayPass = (error: unknown) =>
  isApiError(error) && (error.status >= 500 || [408, 429].includes(error.status));

/** Ends early when the device is back online, or the upload is stopped. */
function pause(signal: AbortSignal, milliseconds?: number) {
  const over = new AbortController();
  return new Promise((resolve) => {
    if (milliseconds !== undefined) setTimeout(resolve, milliseconds);
    addEventListener('online', resolve, over);
    signal.addEventListener('abort', resolve, over);
  }).finally(() => over.abort());
}

/** Tries again after a dropped connection. Time spent offline uses up no tries. */
export async function persevere<Result>(signal: AbortSignal, attempt: () => Promise<Result>) {
  const delays = [...DELAYS_MS];
  for (;;) {
    signal.throwIfAborted();
    try {
      return await attempt();
    } catch (error) {
      if (signal.aborted || !mayPass(error) || delays.length === 0) throw error;
      await pause(signal, navigator.onLine ? delays.shift() : undefined);
    }
  }
}
