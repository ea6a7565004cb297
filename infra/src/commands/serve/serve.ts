import { once } from 'node:events';
import { createStandIn, type Build } from '@cairn/gateway';
import {
  createLog,
  createServiceClient,
  openDatabase,
  readConfig,
  type Config,
  type Log,
  type Runtime,
} from '@cairn/runtime';
import { checkServers } from '../../startup/check-servers';
import { offerFirstAccount } from '../../startup/first-account';
import { createInterruptSignal } from '../../startup/interruption';
import { setUpTesseract } from '../../local/tesseract-program';
import { openMetricsPort } from '../../startup/metrics-port';
import { migrateAll } from '../../startup/migrate-all';
import { checkPublicPort, createPublicPort } from '../../startup/public-port';
import { createTeardown } from '../../startup/teardown';
import { waitFor } from '../../startup/wait-for';
import { DRAIN_MS, PARTS, type PartName } from './parts';
import { requireSharedSettings } from './settings';

const HAND_OVER_MS = 1000;

// When several gateways race to create the first account, the losers find it on their next retry.
async function welcome(runtime: Runtime, signal: AbortSignal) {
  const lines = await waitFor('identity', () => offerFirstAccount(runtime), { log: runtime.log, signal });
  // Not logged, because the link is a secret.
  if (lines.length > 0) console.log(lines.join('\n'));
}

/** A service's own port is no use in a link, so it assumes a gateway with the default settings. */
function withPublicUrl(name: PartName, config: Config, log: Log) {
  if (config.isPublicUrlSet || name === 'gateway') return config;
  const { publicUrl } = readConfig({});
  log.warn(`PUBLIC_URL is not set, so links and upload addresses will lead to ${publicUrl}`);
  return { ...config, publicUrl };
}

/**
 * Runs one part until interrupted. Its port opens only once it is ready, except that a gateway serves the saved status
 * page while Postgres is down.
 */
export async function servePart(name: PartName, given: Config, build: Build) {
  const log = createLog(given.logLevel).child({ part: name });
  const config = { ...requireSharedSettings(given), publicUrl: withPublicUrl(name, given, log).publicUrl };
  const signal = createInterruptSignal();
  const teardown = createTeardown();
  const port = createPublicPort(config);
  teardown.add(port.close);
  try {
    await checkPublicPort(config);
    const standIn = name === 'gateway' && (await createStandIn(config, build, log));
    // Does not wait for Redis: residents are served without it, and it reconnects by itself.
    const reachPostgres = () =>
      checkServers({ ...config, redisUrl: undefined }).catch(async (error: unknown) => {
        if (standIn) await port.serve(standIn);
        throw error;
      });
    await waitFor('Postgres', reachPostgres, { log, signal });
    await migrateAll(config.databaseUrl, log);
    const database = openDatabase(config.databaseUrl, log);
    teardown.add(() => database.destroy());
    const services = createServiceClient(
      config.secret,
      (service) => ({ urls: config.serviceUrls[service] }),
      log,
    );
    teardown.add(services.close);
    const runtime: Runtime = { config, database, services, log };

    if (name === 'workers') await setUpTesseract({ say: (line) => log.warn(line), mayInstall: false });
    const part = await PARTS[name](runtime, build);
    teardown.add(() => part.stop?.());
    teardown.add(await openMetricsPort(runtime, { hasWorkers: name === 'workers' }));
    await port.serve(part.handler);
    teardown.add(() => port.close({ handOverMs: HAND_OVER_MS, drainMs: DRAIN_MS }));
    log.info({ host: config.host, port: config.port }, 'Ready');

    if (name === 'gateway') await welcome(runtime, signal);
    signal.throwIfAborted();
    await once(signal, 'abort');
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    await teardown.run();
  }
  log.info('Stopped');
}
