import { parentPort } from 'node:worker_threads';
import { minutesPdf } from './minutes-pdf';
import type { PdfJob } from './pdf-cache';

async function render(job: PdfJob) {
  if ('packet' in job) return (await import('./packet-pdf')).packetPdf(job);
  if ('letters' in job) return (await import('./letters-pdf')).lettersPdf(job);
  return minutesPdf(job);
}

// An error ends the thread, which rejects the service's pending request.
parentPort?.on('message', (job: PdfJob) => {
  void render(job).then((pdf) => parentPort?.postMessage(pdf));
});
