import { once } from 'node:events';
import { join } from 'node:path';
import { createStandIn, type Build } from '@cairn/gateway';
import { createLog, type Config, type Runtime, type SiteConfig } from '@cairn/runtime';
import { checkServers } from '../startup/check-servers';
import { offerFirstAccount } from '../startup/first-account';
import { createInterruptSignal } from '../startup/interruption';
import { loadOrCreateSecret } from '../startup/secret-file';
import { lockDataDir } from '../local/data-lock';
import { startPrivateServers } from '../local/private-servers';
import { findTesseract, setUpTesseract } from '../local/tesseract-program';
import { openMetricsPort } from '../startup/metrics-port';
import { checkPublicPort, createPublicPort } from '../startup/public-port';
import { startParts } from '../startup/site';
import { createTeardown } from '../startup/teardown';
import { waitFor } from '../startup/wait-for';

const say = (line: string) => console.log(line);

const readWaitingScans = ({ services, log }: Runtime) =>
  services
    .as({})('POST /internal/document-texts/read-scans')
    .catch((error: unknown) => log.warn({ err: error }, 'Scans will be read within the hour'));

/**
 * Runs the site and any private servers until interrupted. `welcome` runs before serving starts, and returns the lines
 * to print under the address.
 */
export async function runSite(
  config: Config,
  build: Build,
  welcome: (runtime: Runtime) => Promise<string[]> = offerFirstAccount,
) {
  const signal = createInterruptSignal();
  const teardown = createTeardown();
  const { dataDir, databaseUrl, redisUrl } = config;
  const log = createLog(config.logLevel);
  const port = createPublicPort(config);
  teardown.add(port.close);
  try {
    await checkPublicPort(config);
    // A new site fails fast if a server is unreachable. One that has run before waits, and serves its status page.
    const standIn = await createStandIn(config, build, log);
    if (!standIn) await checkServers(config);
    teardown.add(await lockDataDir(dataDir));
    if (standIn) {
      await port.serve(standIn);
      await waitFor('Postgres', () => checkServers({ ...config, redisUrl: undefined }), { log, signal });
    }
    async function startServers() {
      const started = await startPrivateServers({
        dataDir,
        postgres: !databaseUrl,
        redis: !redisUrl,
        say,
        signal,
      });
      // Here, because `waitFor` drops a result that comes after Ctrl-C.
      teardown.add(() => started.stop());
      return started;
    }
    const servers = await (standIn
      ? waitFor('the private servers', startServers, { log, signal, retryMs: 5000 })
      : startServers());

    const siteConfig = {
      ...config,
      databaseUrl: databaseUrl ?? servers.databaseUrl,
      redisUrl: redisUrl ?? servers.redisUrl,
      secret: config.secret ?? (await loadOrCreateSecret(join(dataDir, 'secret'), 32)),
    } as SiteConfig;
    const hasTesseract = await findTesseract();
    const parts = await startParts(siteConfig, build, log);
    teardown.add(parts.stop);
    teardown.add(await openMetricsPort(parts.runtime, { hasWorkers: true }));
    const lines = await welcome(parts.runtime);
    await port.serve(parts.handler);
    teardown.add(port.close);

    signal.throwIfAborted();
    say([`\nCairn is ready at ${config.publicUrl}`, ...lines, 'Press Ctrl-C to stop.'].join('\n'));
    // A long download, or one that fails at every start, must not keep the site down.
    if (!hasTesseract && (await setUpTesseract({ say, signal }))) await readWaitingScans(parts.runtime);
    if (!signal.aborted) await once(signal, 'abort');
    say('\nStopping…');
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    await teardown.run();
  }
}
