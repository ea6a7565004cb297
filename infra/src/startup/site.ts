import { createContentService } from '@cairn/content';
import type { ServiceName } from '@cairn/contracts';
import { createDocumentsService } from '@cairn/documents';
import { createGateway, type Build } from '@cairn/gateway';
import { createIdentityService } from '@cairn/identity';
import {
  createServiceApp,
  createServiceClient,
  listen,
  openDatabase,
  type Log,
  type Runtime,
  type ServiceLocation,
  type SiteConfig,
} from '@cairn/runtime';
import { startWorkers } from '@cairn/workers';
import { allSchemas, migrateAll } from './migrate-all';
import { createTeardown } from './teardown';

/**
 * Starts every part in this process. They call each other directly, but for the routes that stream, which
 * use loopback ports. With `overHttp` every call does, as it would if they ran apart.
 */
export async function startParts(config: SiteConfig, build: Build, log: Log, { overHttp = false } = {}) {
  const teardown = createTeardown();
  try {
    await migrateAll(config.databaseUrl, log);
    const database = openDatabase(config.databaseUrl, log);
    teardown.add(() => database.destroy());
    const locations = {} as Record<ServiceName, ServiceLocation>;
    const services = createServiceClient(config.secret, (name) => locations[name], log);
    const runtime: Runtime = { config, database, services, log };

    for (const create of [createContentService, createDocumentsService, createIdentityService]) {
      const service = await create(runtime);
      const server = await listen(createServiceApp(service, runtime), '127.0.0.1', 0);
      teardown.add(server.close);
      locations[service.name] = {
        urls: [`http://127.0.0.1:${server.port}`],
        local: overHttp ? undefined : service,
      };
    }
    teardown.add(services.close);

    const workers = await startWorkers(runtime, allSchemas);
    teardown.add(workers.stop);
    const gateway = await createGateway(runtime, build);
    teardown.add(gateway.stop);
    return { runtime, locations, workers, handler: gateway.handler, stop: teardown.run };
  } catch (error) {
    await teardown.run();
    throw error;
  }
}
