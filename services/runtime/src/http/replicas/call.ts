import { request, type ClientRequest, type IncomingMessage, type OutgoingHttpHeaders } from 'node:http';
import { Readable } from 'node:stream';
import type { Replica } from './replica';
import type { Replicas } from './replicas';

/** How long a call may go unanswered before its replica gets a health check. */
const CHECK_AFTER_MS = 500;
/** About six seconds. This is what ends an upload, which has no deadline of its own. */
const MAX_SILENT_CHECKS = 4;
const FAILOVER_MS = 5500;
// Longer than storage may take to save an upload, and than a weak signal takes to empty a buffer.
const IDLE_MS = 300_000;

export interface Call {
  method: string;
  url: string;
  headers?: OutgoingHttpHeaders;
  body?: string | Buffer | Readable;
  signal?: AbortSignal;
}

export const noAnswer = () => new Error('The service did not answer');

/** Writes nothing until connected, so that the body is intact for a retry if connecting fails. */
function send({ host, port, name, agent }: Replica, { method, url, headers, body, signal }: Call) {
  const outgoing = request({
    host,
    port,
    agent,
    signal,
    method,
    path: url,
    headers: { ...headers, host: name },
  });
  outgoing.setTimeout(IDLE_MS, () => outgoing.destroy(noAnswer()));
  const answer = new Promise<IncomingMessage>((resolve, reject) =>
    outgoing.on('response', resolve).on('error', reject),
  );
  const attempt = { outgoing, answer, hasConnected: false };

  function write() {
    attempt.hasConnected = true;
    if (body instanceof Readable) body.pipe(outgoing);
    else outgoing.end(body);
  }
  outgoing.once('socket', (socket) => (socket.connecting ? socket.once('connect', write) : write()));
  return attempt;
}

/** Tells a slow answer from a frozen replica, which does not answer its health check either. */
function watch(replica: Replica, outgoing: ClientRequest, canFailOver: () => boolean) {
  let silentChecks = 0;
  const watching = {
    hasGivenUp: false,
    timer: setTimeout(() => void checkHealth(), CHECK_AFTER_MS),
    isOver: false,
  };

  async function checkHealth() {
    silentChecks = (await replica.check()) === 'silent' ? silentChecks + 1 : 0;
    if (watching.isOver) return;
    watching.hasGivenUp = silentChecks >= (canFailOver() ? 1 : MAX_SILENT_CHECKS);
    if (watching.hasGivenUp) outgoing.destroy(noAnswer());
    else watching.timer.refresh();
  }

  return function stop() {
    watching.isOver = true;
    clearTimeout(watching.timer);
    return watching.hasGivenUp;
  };
}

/**
 * Calls one of a service's replicas. Reads fail over to another. A write that has connected may have been applied, so
 * it is never retried.
 */
export async function callAnyReplica<Result>(
  replicas: Replicas,
  call: Call,
  read: (answer: IncomingMessage) => Result | Promise<Result>,
) {
  const isRead = call.method === 'GET' || call.method === 'HEAD';
  const gone = new Set<Replica>();
  const lastTry = performance.now() + FAILOVER_MS;
  let failure: unknown = new Error('No replica of the service could be reached');

  while (performance.now() < lastTry) {
    const [replica, ...others] = (await replicas.inOrder()).filter((each) => !gone.has(each));
    call.signal?.throwIfAborted();
    if (!replica) break;

    // A frozen process still accepts connections, so check its health before a write if there are others.
    const condition = isRead || others.length === 0 ? 'well' : await replica.check();
    if (condition === 'gone') gone.add(replica);
    if (condition !== 'well') continue;

    const attempt = send(replica, call);
    const canRetry = () => isRead || !attempt.hasConnected;
    const hasBetter = () => replicas.all().some((each) => !each.failedAt && !gone.has(each));
    const stopWatching = watch(replica, attempt.outgoing, () => canRetry() && hasBetter());
    try {
      return await read(await attempt.answer);
    } catch (error) {
      if (call.signal?.aborted) throw error;
      replica.markDown(error);
      if (!canRetry()) throw error;
      // A replica that was only silent, or whose keep-alive connection had closed, stays a candidate.
      const wasSilent = stopWatching();
      if (!wasSilent && !attempt.outgoing.reusedSocket) gone.add(replica);
      failure = error;
    } finally {
      stopWatching();
    }
  }
  throw failure;
}
