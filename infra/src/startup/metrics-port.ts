import { listBackups } from '@cairn/documents';
import { listen, serveMetrics, SetupError, type Runtime } from '@cairn/runtime';

/**
 * Metrics have their own port, so that the site's proxy cannot expose them. Only a process that runs the workers
 * reports the backlog, or a sum would count it many times.
 */
export async function openMetricsPort(
  { config, database }: Runtime,
  { hasWorkers }: { hasWorkers: boolean },
) {
  if (!config.metrics) return () => undefined;
  const { host, port } = config.metrics;
  const site = { database, listBackups: () => listBackups(config.backupDir) };
  const server = await listen(serveMetrics(hasWorkers ? site : undefined), host, port).catch(
    ({ code }: NodeJS.ErrnoException) => {
      throw new SetupError(
        `Metrics cannot be served on ${host}, port ${port} (${code}). Set another METRICS_PORT or METRICS_HOST.`,
      );
    },
  );
  return () => server.close();
}
