import type { IncomingMessage, OutgoingHttpHeaders } from 'node:http';

const STALL_MS = 4000;
const REOPEN_MS = 3500;

type Reopen = (headers: OutgoingHttpHeaders, deadlineMs: number) => Promise<IncomingMessage>;

/** Only the wait for the service is timed, never the wait for a browser on a weak signal. */
async function* unlessStalled(answer: IncomingMessage) {
  const startTimer = () =>
    setTimeout(() => answer.destroy(new Error('The service stopped sending')), STALL_MS);
  let timer = startTimer();
  try {
    for await (const chunk of answer as AsyncIterable<Buffer>) {
      clearTimeout(timer);
      yield chunk;
      timer = startTimer();
    }
  } finally {
    clearTimeout(timer);
  }
}

/** Streams a response. If its replica dies partway through a stored file, resumes from another. */
export async function* streamWithResume(first: IncomingMessage, reopen: Reopen) {
  const { etag, 'accept-ranges': ranges, 'content-range': range = '' } = first.headers;
  const [, start = 0, end = ''] = /^bytes (\d+)-(\d+)/.exec(range) ?? [];
  let next = Number(start);

  for (let answer = first; ;) {
    const from = next;
    try {
      for await (const chunk of unlessStalled(answer)) {
        next += chunk.length;
        yield chunk;
      }
      return;
    } catch (error) {
      const isStuck = answer !== first && next === from;
      if (ranges !== 'bytes' || !etag || isStuck) throw error;
      answer = await reopen({ range: `bytes=${next}-${end}`, 'if-range': etag }, REOPEN_MS);
      if (answer.statusCode !== 206) throw error;
    }
  }
}
