import { ApiError, unavailable } from '@cairn/contracts';
import type { Visit } from './visit';
import { findNetwork } from './networks';

/** One thread makes every page. Six keep it busy while they wait for Postgres, and more only make others wait. */
const MAX_RUNNING = { perAddress: 6, total: 8 };
const MAX_WAITING = { perAddress: 1000, total: 4000 };
const DEADLINE_MS = 9000;
const BUSY = 'The site is very busy. Please try again in a moment.';

/** All visitors share one cached copy of these, so they cost little, and must not wait behind a crawler. */
const NEVER_WAITS = /^\/(api\/alerts(\?limit=\d)?)?$/;

/** The requests of one network address. Call a `waiting` function to start its request. */
interface Lane {
  running: number;
  waiting: Set<() => void>;
}

export type TakeTurn = <Result>(work: () => Promise<Result>) => Promise<Result>;

/**
 * Limits concurrent work for visitors, round-robin by network address. Excess requests wait rather than fail, which
 * slows a crawler but only briefly delays many residents behind one address.
 */
export function createFairQueue() {
  const lanes = new Map<string, Lane>();
  const total = { running: 0, waiting: 0 };

  const hasRoom = ({ running }: Lane) =>
    running < MAX_RUNNING.perAddress && total.running < MAX_RUNNING.total;
  const isFull = ({ waiting: { size } }: Lane) =>
    size >= MAX_WAITING.perAddress || (size > 0 && total.waiting >= MAX_WAITING.total);

  function dropIfIdle(address: string, { running, waiting }: Lane) {
    if (running === 0 && waiting.size === 0) lanes.delete(address);
  }

  function startNext() {
    for (const [address, lane] of lanes) {
      const [start] = lane.waiting;
      if (!start || !hasRoom(lane)) continue;
      // A map keeps its order, so this goes to the back.
      lanes.delete(address);
      lanes.set(address, lane);
      return start();
    }
  }

  async function run<Result>(address: string, lane: Lane, work: () => Promise<Result>) {
    lane.running += 1;
    total.running += 1;
    try {
      return await work();
    } finally {
      lane.running -= 1;
      total.running -= 1;
      dropIfIdle(address, lane);
      startNext();
    }
  }

  return function queueFor({
    request,
    response,
    user,
  }: Pick<Visit, 'request' | 'response' | 'user'>): TakeTurn {
    return (work) => {
      if (user || (request.method === 'GET' && NEVER_WAITS.test(request.url))) return work();
      const address = findNetwork(request);
      const lane = lanes.get(address) ?? { running: 0, waiting: new Set() };
      lanes.set(address, lane);
      if (hasRoom(lane)) return run(address, lane, work);

      function refusal() {
        if (!response.headersSent) response.set('Retry-After', '10');
        return new ApiError(429, BUSY);
      }
      if (isFull(lane)) return Promise.reject(refusal());

      return new Promise((resolve, reject) => {
        function leave() {
          const wasWaiting = lane.waiting.delete(start);
          if (wasWaiting) total.waiting -= 1;
          return wasWaiting;
        }
        function start() {
          leave();
          void run(address, lane, work).then(resolve, reject).finally(stopWatching);
        }
        function stopWatching() {
          clearTimeout(deadline);
          response.off('close', giveUp);
        }
        function giveUp() {
          stopWatching();
          if (!leave()) return reject(unavailable());
          dropIfIdle(address, lane);
          reject(refusal());
        }
        lane.waiting.add(start);
        total.waiting += 1;
        const deadline = setTimeout(giveUp, DEADLINE_MS);
        response.once('close', giveUp);
      });
    };
  };
}

export type FairQueue = ReturnType<typeof createFairQueue>;
