import { once } from 'node:events';
import { MessageChannel, Worker } from 'node:worker_threads';

// pdf.js replaces JSON.parse, JSON.stringify and Array's push with slow polyfills, so it gets its own thread.
let reader;

/** Each page's pieces of text, as pdf.js places them. */
export async function readPdfPages(bytes) {
  reader ??= new Worker(new URL('pdf-reader.js', import.meta.url), { execArgv: [] });
  reader.unref();
  const { port1, port2 } = new MessageChannel();
  reader.postMessage({ data: new Uint8Array(bytes), port: port2 }, [port2]);
  const [{ pages, problem }] = await once(port1, 'message');
  port1.close();
  if (problem) throw new Error(problem);
  return pages;
}

export const joinPdfText = (items) => items.map(({ str, hasEOL }) => str + (hasEOL ? ' ' : '')).join('');

/** What a reader could copy out of a PDF. */
export const textOfPdf = async (bytes) => joinPdfText((await readPdfPages(bytes)).flat());
