import type { RequestListener } from 'node:http';
import { randomUUID } from 'node:crypto';
import {
  answerErrors,
  answerProbe,
  cacheHits,
  createApp,
  listenForChanges,
  childLog,
  openRedis,
  watchRequests,
  type Runtime,
} from '@cairn/runtime';
import { serveApi } from './api/api';
import { createDispatcher } from './api/dispatch';
import { serveAssets } from './assets';
import { createCache } from './cache/cache';
import { createFreshness } from './cache/freshness';
import { createHitSender } from './cache/send';
import { serveFixedFiles, serveServiceWorker } from './fixed-files/fixed-files';
import { refuseCrossSiteWrites } from './guards/cross-site';
import { createFairQueue } from './guards/fair-queue';
import { createLimits } from './guards/limits';
import { securityHeaders } from './guards/security-headers';
import { createHealth } from './health/health.routes';
import { answerErrorsInPages } from './pages/error-page';
import { createExpiredRemover } from './pages/expired';
import { servePages } from './pages/pages';
import { redirectMissingFiles } from './pages/redirects';
import { createResponseRenderer } from './pages/render-response';
import { loadRenderer, type Build } from './pages/renderer';
import { accountHandlers } from './sign-in/accounts.routes';
import { ownerHandlers } from './sign-in/owners.routes';
import { createSessions } from './sign-in/sessions';
import { createStatus } from './status/status';

export type { Build };
export { setupLink } from './sign-in/setup-link';
export { createStandIn } from './stand-in';

/** Debounces cache refills after a run of edits. */
const REFILL_DELAY_MS = 2000;

export async function createGateway(runtime: Omit<Runtime, 'database'>, build: Build) {
  const { config, services } = runtime;
  const log = childLog('gateway', runtime.log);
  const renderer = await loadRenderer(build);
  const headers = securityHeaders(config, renderer.styles);
  const renderResponse = createResponseRenderer(renderer, headers);
  const freshness = createFreshness(
    // Outages are logged elsewhere.
    () =>
      services
        .as({})('GET /internal/public-version')
        .catch(() => undefined),
    () => void status.update(),
  );
  const status = await createStatus(runtime, freshness, log, onWithdrawal);
  const cache = createCache(freshness, log, createExpiredRemover(status.listExpired, renderResponse));
  const renderForVisitor = (url: string) =>
    renderResponse({ url, user: null, transport: (call) => services.send(call, {}) });
  let refilling: NodeJS.Timeout | undefined;
  function onWithdrawal() {
    cache.discardAll();
    freshness.doubt();
    clearTimeout(refilling);
    refilling = setTimeout(() => void cache.refill(renderForVisitor).catch(() => undefined), REFILL_DELAY_MS);
  }
  const redis = await openRedis(config.redisUrl, log);
  const changes = await listenForChanges(config.databaseUrl, log, (notice) =>
    notice === 'withdrawn' ? onWithdrawal() : freshness.doubt(),
  );
  const sessions = createSessions(config, redis, services, onWithdrawal);
  // The writer's very next request must see the change, even if Postgres notices are not arriving.
  async function afterWrite() {
    await changes.catchUp();
    freshness.doubt();
    // An alert that has been posted is on the status page, even if everything fails in the next instant.
    await status.catchUp();
  }
  const health = createHealth(config, services, sessions);
  const ownHandlers = {
    ...accountHandlers({ config, services, sessions, redis, afterWrite }),
    ...ownerHandlers({ config, services, sessions, redis }),
    ...health.handlers,
  };
  const limited = createLimits(redis);
  const dispatch = createDispatcher(services, ownHandlers, afterWrite, limited, freshness.findTimeZone);
  const queueFor = createFairQueue();
  const startedAt = new Date().toISOString();

  const headerMap = new Map(Object.entries(headers));
  const app = createApp().set('trust proxy', config.trustProxy);
  app.use(watchRequests('gateway', log));
  app.use((_, response, next) => {
    response.setHeaders(headerMap).setHeader('X-Request-Id', randomUUID());
    next();
  });
  app.get('/healthz', (request, response) => {
    const probe = answerProbe(request.headers, config.secret, config.trustProxy);
    response.json({ status: 'ok', startedAt, probe });
  });
  // It stays ready through an outage, because it can still serve its saved copies.
  app.get('/readyz', (_, response) => void response.json({ status: 'ready' }));
  app.get('/status', status.serve);
  app.get('/service-worker.js', serveServiceWorker(build));
  app.use('/assets', serveAssets(build.distDir));
  serveFixedFiles(app, config.publicUrl, sessions.cookieName, build);
  app.use(refuseCrossSiteWrites(config.publicUrl));
  app.use(serveApi({ sessions, dispatch, cache, services, afterWrite, limited, queueFor }));
  app.use(servePages({ sessions, services, dispatch, cache, freshness, renderResponse, queueFor, limited }));
  app.use(redirectMissingFiles(services, sessions, queueFor));
  app.use(health.explainOutage);
  app.use(answerErrorsInPages(renderer.styles, log));
  app.use(answerErrors(log));

  const sendHit = createHitSender(headers);
  // A visitor's cache hit is answered before Express sees it, which is several times faster.
  const handler: RequestListener = (request, response) => {
    const isRead = request.method === 'GET' || request.method === 'HEAD';
    const cached = isRead && !sessions.hasCookie(request) && cache.findFresh(request.url ?? '');
    if (!cached) return void app(request, response);
    cacheHits.unreported += 1;
    sendHit(request, response, cached);
  };

  return {
    handler,
    stop: () => {
      clearTimeout(refilling);
      freshness.stop();
      changes.stop();
      redis.disconnect();
      return status.stop();
    },
  };
}
