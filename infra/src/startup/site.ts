import { createContentService } from '@cairn/content';
import type { ServiceName } from '@cairn/contracts';
import { createDocumentsService } from '@cairn/documents';
import { createGateway, type Build } from '@cairn/gateway';
import { createIdentityService } from '@cairn/identity';
import {
  createServiceClient,
  listen,
  openDatabase,
  type Log,
  type Runtime,
  type SiteConfig,
} from '@cairn/runtime';
import { startWorkers } from '@cairn/workers';
import { migrateAll } from './migrate-all';
import { createTeardown } from './teardown';

/** Starts every part in this process. They still call each other over HTTP, on loopback ports. */
export async function startParts(config: SiteConfig, build: Build, log: Log) {
  const teardown = createTeardown();
  try {
    await migrateAll(config.databaseUrl, log);
    const database = openDatabase(config.databaseUrl, log);
    teardown.add(() => database.destroy());
    const urls = {} as Record<ServiceName, string>;
    const services = createServiceClient(config.secret, (name) => [urls[name]], log);
    const runtime: Runtime = { config, database, services, log };

    const apps = {
      content: createContentService(runtime),
      documents: await createDocumentsService(runtime),
      identity: createIdentityService(runtime),
    };
    for (const [name, app] of Object.entries(apps)) {
      const server = await listen(app, '127.0.0.1', 0);
      teardown.add(server.close);
      urls[name as ServiceName] = `http://127.0.0.1:${server.port}`;
    }
    teardown.add(services.close);

    const workers = await startWorkers(runtime);
    teardown.add(workers.stop);
    const gateway = await createGateway(runtime, build);
    teardown.add(gateway.stop);
    return { runtime, urls, workers, handler: gateway.handler, stop: teardown.run };
  } catch (error) {
    await teardown.run();
    throw error;
  }
}
