import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import type { LettersJob } from './letters-pdf';
import type { Minutes } from './minutes-pdf';
import type { PacketJob } from './packet-pdf';

export type PdfJob = Minutes | PacketJob | LettersJob;

/** Keeps the thread briefly, since starting it takes longer than most PDFs. Ending it frees the fonts. */
const IDLE_MS = 30_000;
/** A packet joins uploaded files, one of which could take any time or memory to parse. */
const DEADLINE_MS = 60_000;
const resourceLimits = { maxOldGenerationSizeMb: 512 };

// It is built beside the server. Tests run this file from source, and use that build.
const PROGRAM = join(
  __dirname,
  __filename.endsWith('.ts') ? '../../../../../../dist/server' : '.',
  'typesetter.cjs',
);

/** Renders PDFs one at a time in a worker thread, so that they do not block requests. */
export function createPdfCache() {
  const pdfs = new LRUCache<string, Buffer>({
    maxSize: 16 * 1024 ** 2,
    sizeCalculation: (pdf) => pdf.length,
  });
  const oneAtATime = pLimit(1);
  let idleWorker: Worker | undefined;
  let idleTimer: NodeJS.Timeout | undefined;

  async function typeset(job: PdfJob) {
    clearTimeout(idleTimer);
    const worker = idleWorker ?? new Worker(PROGRAM, { execArgv: [], resourceLimits });
    idleWorker = undefined;
    worker.postMessage(job);
    const [bytes] = (await once(worker, 'message', { signal: AbortSignal.timeout(DEADLINE_MS) }).catch(
      async (error: Error) => {
        await worker.terminate();
        throw error;
      },
    )) as [Uint8Array];
    worker.unref();
    idleWorker = worker;
    idleTimer = setTimeout(() => {
      idleWorker = undefined;
      void worker.terminate();
    }, IDLE_MS).unref();
    return Buffer.from(bytes);
  }

  return {
    /**
     * `hash` covers the whole contents, so cached PDFs are never stale. Queued work is skipped if the client has
     * left. Work that has started is finished and cached.
     */
    get: async (hash: string, load: () => PdfJob | Promise<PdfJob>, isWanted: () => boolean) =>
      pdfs.get(hash) ??
      oneAtATime(async () => {
        if (!pdfs.has(hash) && !isWanted()) return undefined;
        const pdf = pdfs.get(hash) ?? (await typeset(await load()));
        pdfs.set(hash, pdf);
        return pdf;
      }),

    makeUncached: (job: PdfJob) => oneAtATime(() => typeset(job)),

    clear: () => pdfs.clear(),
  };
}

export type PdfCache = ReturnType<typeof createPdfCache>;
