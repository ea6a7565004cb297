import { unavailable } from '@cairn/contracts';
import pLimit from 'p-limit';

/** The gateway times out after eight seconds, so work that starts later than this might not finish. */
const MAX_WAIT_MS = 7000;

/**
 * Runs RSVPs one at a time. Queuing here holds no database connection, whereas a rush waiting on a row lock
 * would exhaust the pool and block every other page.
 */
export function createRsvpQueue() {
  const oneAtATime = pLimit(1);
  return <Result>(work: () => Promise<Result>) => {
    const joinedAt = performance.now();
    return oneAtATime(() => {
      if (performance.now() - joinedAt > MAX_WAIT_MS) throw unavailable('Too many answers are waiting');
      return work();
    });
  };
}
