import { parentPort } from 'node:worker_threads';
import { minutesPdf, type Minutes } from './minutes-pdf';

// An error ends the thread, which rejects the service's pending request.
parentPort?.on('message', (minutes: Minutes) => {
  void minutesPdf(minutes).then((pdf) => parentPort?.postMessage(pdf));
});
