import { parentPort } from 'node:worker_threads';
import { minutesPdf, type Minutes } from './minutes-pdf';

// An error ends the thread, which is how the service hears of it.
parentPort?.on('message', (minutes: Minutes) => {
  void minutesPdf(minutes).then((pdf) => parentPort?.postMessage(pdf));
});
