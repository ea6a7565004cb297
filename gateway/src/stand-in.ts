import { randomUUID } from 'node:crypto';
import { unavailable } from '@cairn/contracts';
import { answerErrors, createApp, type Config, type Log } from '@cairn/runtime';
import { serveServiceWorker } from './fixed-files/fixed-files';
import { securityHeaders } from './guards/security-headers';
import { answerErrorsInPages } from './pages/error-page';
import { readStyles, type Build } from './pages/renderer';
import { readSavedStatus, sendSavedStatus } from './status/saved-status';

/**
 * A fallback app for while a gateway cannot start: the saved status page, and a 503 for all else. Undefined for a site
 * that has never run.
 */
export async function createStandIn(config: Config, build: Build, log: Log) {
  const saved = await readSavedStatus(config.dataDir);
  if (!saved) return undefined;
  const styles = await readStyles(build.distDir);
  const headers = securityHeaders(config, styles);

  return createApp()
    .use((_, response, next) => {
      response.set(headers).set('X-Request-Id', randomUUID());
      next();
    })
    .get('/status', (request, response) => sendSavedStatus(request, response, saved))
    .get('/service-worker.js', serveServiceWorker(build))
    .use((_request, _response, next) => next(unavailable()))
    .use(answerErrorsInPages(styles, log))
    .use(answerErrors(log));
}
