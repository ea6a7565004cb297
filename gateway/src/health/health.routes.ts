import { ApiError, isApiError, type Finding } from '@cairn/contracts';
import {
  checkAddress,
  checkBackup,
  checkOffsite,
  checkRedis,
  checkServices,
  checkWorkers,
  unchecked,
  type Caller,
  type ServiceClient,
  type SiteConfig,
} from '@cairn/runtime';
import type { ErrorRequestHandler } from 'express';
import type { Visit } from '../guards/visit';
import type { Sessions } from '../sign-in/sessions';

const orUnchecked = (topic: Finding['topic'], asking: Promise<Finding | Finding[]>) =>
  asking.catch(() => unchecked(topic, 'The service that checks this did not answer.'));

/** Each part checks what it has the settings and the disk for. The gateway gathers their findings. */
export function createHealth(config: SiteConfig, services: ServiceClient, sessions: Sessions) {
  async function checkAll(caller: Caller) {
    const api = services.as(caller);
    const backups = api('GET /internal/backups');
    const findings = await Promise.all([
      orUnchecked('database', api('GET /internal/health/database')),
      checkRedis(config.redisUrl),
      checkServices({
        content: () => api('GET /api/settings'),
        documents: () => backups,
      }),
      orUnchecked('storage', api('GET /internal/health/storage')),
      orUnchecked(
        'mail',
        api('GET /internal/health/mail').then((mail) => mail.findings),
      ),
      // If content is down, another line says so.
      api('GET /internal/health/bounces').catch(() => []),
      checkAddress(config, config.secret),
      checkWorkers(config.redisUrl, () => api('GET /internal/health/backlog')),
      checkBackup(() => backups),
      checkOffsite(api('GET /internal/offsite-backups')),
    ]);
    return findings.flat();
  }

  /**
   * The page needs the database, Redis, identity and content to be shown at all. Without one of them,
   * the plain page says which. Sign-ins cannot be checked then, so it gives no detail.
   */
  const explainOutage: ErrorRequestHandler = async (error, request, _, next) => {
    const isOutage = !isApiError(error) || error.status >= 500;
    if (!isOutage || request.path !== '/admin/health' || !sessions.hasCookie(request)) return next(error);
    const api = services.as({});
    const findings = await Promise.all([
      checkRedis(config.redisUrl),
      orUnchecked('database', api('GET /internal/health/database')),
    ]);
    const causes = findings
      .flat()
      .filter(({ state }) => state === 'failure')
      .map(({ summary }) => summary);
    const cause =
      causes.join(' ') || 'A part of the site is not answering. Residents may see saved copies of pages.';
    const advice =
      'If this lasts, ask whoever runs the site to run “cairn doctor”, which says how to mend it.';
    next(
      new ApiError(503, `${cause} ${advice}`, undefined, { cause: isApiError(error) ? error.cause : error }),
    );
  };

  return {
    explainOutage,
    handlers: {
      'GET /api/admin/health': async ({ visit }: { visit: Visit }) => ({
        findings: await checkAll(visit.caller),
      }),
    },
  };
}
