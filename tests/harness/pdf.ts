import { once } from 'node:events';
import { MessageChannel, Worker } from 'node:worker_threads';

// pdf.js replaces JSON.parse, JSON.stringify and Array's push with slow polyfills, so it gets its own thread.
let reader;

/** What a reader could copy out of a PDF. */
export async function textOfPdf(bytes) {
  reader ??= new Worker(new URL('pdf-reader.js', import.meta.url), { execArgv: [] });
  reader.unref();
  const { port1, port2 } = new MessageChannel();
  reader.postMessage({ data: new Uint8Array(bytes), port: port2 }, [port2]);
  const [{ text, problem }] = await once(port1, 'message');
  port1.close();
  if (problem) throw new Error(problem);
  return text;
}
