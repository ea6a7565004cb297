import { unavailable } from '@cairn/contracts';
import pLimit from 'p-limit';

/** The gateway waits eight seconds, and work that starts later than this might outlast it. */
const LONGEST_WAIT_MS = 7000;

/**
 * Does one piece of work at a time. Waiting here holds no database connection, whereas a rush that
 * waited for a row's lock would hold them all, and stop every other page.
 */
export function createRsvpQueue() {
  const oneAtATime = pLimit(1);
  return <Result>(work: () => Promise<Result>) => {
    const joinedAt = performance.now();
    return oneAtATime(() => {
      if (performance.now() - joinedAt > LONGEST_WAIT_MS) throw unavailable('Too many answers are waiting');
      return work();
    });
  };
}
