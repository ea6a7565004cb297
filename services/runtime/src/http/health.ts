import type { Database } from '../database/database';
import { answerErrors, createApp, noSuchRoute } from './http';
import type { Log } from '../base/log';

/** An app with liveness and readiness routes. */
export function appWithHealth(database: Database) {
  const app = createApp();
  app.get('/healthz', (_, response) => void response.json({ status: 'ok' }));
  app.get('/readyz', async (_, response) => {
    await database.raw('select 1');
    response.json({ status: 'ready' });
  });
  return app;
}

/** For a part that has no routes of its own. */
export function answerHealthOnly({ database, log }: { database: Database; log: Log }) {
  return appWithHealth(database)
    .use((_request, _response, next) => next(noSuchRoute()))
    .use(answerErrors(log));
}
