import type { RequestListener } from 'node:http';
import type { Backup } from '@cairn/contracts';
import { collectDefaultMetrics, Gauge, register, Registry } from 'prom-client';
import { getBacklog } from '../database/backlog';
import { withTimeout } from './check';
import type { Database } from '../database/database';
import { findMailPause } from '../database/mail-pause';

interface Site {
  database: Database;
  /** Newest first. */
  listBackups: () => Promise<Backup[]>;
}

/** Read on each scrape. An unreadable value is omitted rather than left stale. */
async function siteMetrics({ database, listBackups }: Site) {
  const registry = new Registry();
  const gauge = (name: string, help: string, value: number | undefined) => {
    if (value !== undefined) new Gauge({ name, help, registers: [registry] }).set(value);
  };
  const [backlog, pause, [backup]] = await Promise.all([
    withTimeout(getBacklog(database)).catch(() => undefined),
    withTimeout(findMailPause(database)).catch(() => undefined),
    withTimeout(listBackups()).catch(() => []),
  ]);
  gauge('cairn_database_up', 'Whether Postgres answered this scrape', backlog ? 1 : 0);
  gauge('cairn_jobs_waiting', 'Jobs that have not finished and have not failed', backlog?.waiting);
  gauge('cairn_jobs_failing', 'Jobs that have failed and will be tried again', backlog?.failing);
  gauge('cairn_jobs_given_up', 'Jobs that failed for a day and wait for a person', backlog?.givenUp);
  gauge('cairn_oldest_waiting_job_seconds', 'Age of the oldest waiting job, or 0', backlog?.oldestSeconds);
  gauge('cairn_mails_paused', 'Mails that wait because sending is paused', backlog && (pause?.waiting ?? 0));
  const backupAge = backup && Math.round((Date.now() - Date.parse(backup.createdAt)) / 1000);
  gauge('cairn_backup_age_seconds', 'Age of the newest nightly backup, if there is one', backupAge);
  return registry.metrics();
}

/** Serves `GET /metrics` for this process and, if given, the whole site. Call once per process. */
export function serveMetrics(site?: Site): RequestListener {
  collectDefaultMetrics({ eventLoopMonitoringPrecision: 100 });
  return ({ url = '' }, response) => {
    if (url.split('?')[0] !== '/metrics') return void response.writeHead(404).end();
    Promise.all([register.metrics(), site ? siteMetrics(site) : '']).then(
      (texts) => response.writeHead(200, { 'Content-Type': register.contentType }).end(texts.join('\n')),
      () => response.writeHead(500).end(),
    );
  };
}
