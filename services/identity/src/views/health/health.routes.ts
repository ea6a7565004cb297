import { ApiError, type healthRoutes } from '@cairn/contracts';
import {
  getBacklog,
  checkDatabase,
  checkMail,
  listFailedJobs,
  findMailPause,
  findMailServer,
  retryFailedJobs,
  runtimeSchema,
  write,
  type Handlers,
  type RoutesOf,
  type Runtime,
} from '@cairn/runtime';
import { identitySchema } from '../../core/schema';
import { writeAsMember } from '../../core/tables';
import { createTestMailStore, queueTestMail } from '../../people/mail-settings/test-mail.store';

type OwnRoutes = keyof typeof healthRoutes & RoutesOf<'identity'>;

export function healthHandlers({ config, database }: Runtime): Handlers<OwnRoutes> {
  const testMails = createTestMailStore(database);

  return {
    'GET /internal/health/database': () => checkDatabase(database, [runtimeSchema, identitySchema]),
    'GET /internal/health/backlog': () => getBacklog(database),
    'GET /internal/health/mail': async () => ({
      findings: await checkMail(
        config,
        await findMailServer(config, database),
        await findMailPause(database),
      ),
    }),

    'GET /api/admin/health/failed-jobs': async () => ({ failed: await listFailedJobs(database) }),
    // Finding none means that someone else has retried them first.
    'POST /api/admin/health/failed-jobs/:type/retry': ({ caller, params }) =>
      write(database, caller, async ({ transaction }) => {
        if ((await retryFailedJobs(transaction, params.type)) === 0)
          throw new ApiError(404, 'Failed work not found');
      }),

    'GET /api/admin/health/test-mail': async ({ caller }) => ({
      latest: (await testMails.findLatest(caller.actor.id, { isOfNewDetails: false })) ?? null,
    }),
    'POST /api/admin/health/test-mail': ({ caller }) =>
      writeAsMember(database, caller, (writer) => queueTestMail(writer, caller), 'operations'),
  };
}
