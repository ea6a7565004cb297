import { ApiError, type healthRoutes } from '@cairn/contracts';
import {
  getBacklog,
  checkDatabase,
  checkMail,
  listFailedJobs,
  findMailPause,
  retryFailedJobs,
  runtimeSchema,
  write,
  type Handlers,
  type RoutesOf,
  type Runtime,
} from '@cairn/runtime';
import { identitySchema } from '../../core/schema';
import { createTestMailStore } from './test-mail.store';

type OwnRoutes = keyof typeof healthRoutes & RoutesOf<'identity'>;

export function healthHandlers({ config, database }: Runtime): Handlers<OwnRoutes> {
  const testMails = createTestMailStore(database);

  return {
    'GET /internal/health/database': () => checkDatabase(database, [runtimeSchema, identitySchema]),
    'GET /internal/health/backlog': () => getBacklog(database),
    'GET /internal/health/mail': async () => checkMail(config, await findMailPause(database)),

    'GET /api/admin/health/failed-jobs': async () => ({ failed: await listFailedJobs(database) }),
    // Finding none means that someone else has retried them first.
    'POST /api/admin/health/failed-jobs/:type/retry': ({ caller, params }) =>
      write(database, caller, async ({ transaction }) => {
        if ((await retryFailedJobs(transaction, params.type)) === 0)
          throw new ApiError(404, 'Failed work not found');
      }),

    'GET /api/admin/health/test-mail': async ({ caller }) => ({
      latest: (await testMails.findLatest(caller.actor.id)) ?? null,
    }),
    'POST /api/admin/health/test-mail': ({ caller }) => testMails.request(caller),
  };
}
