import { existsSync } from 'node:fs';
import { access, constants } from 'node:fs/promises';
import { dirname } from 'node:path';
import { checkBounces } from '@cairn/content/jobs';
import type { Finding } from '@cairn/contracts';
import { backupStatus, checkStorage, createOffsiteStore, listBackups, openStorage } from '@cairn/documents';
import {
  getBacklog,
  check,
  checkAddress,
  checkBackup,
  checkMail,
  checkOffsite,
  checkRedis,
  checkServices,
  checkWorkers,
  findEnvironmentServer,
  findMailPause,
  findMailServer,
  checkAddressFormat,
  unchecked,
  type Config,
  type Database,
} from '@cairn/runtime';
import { readSiteSecret } from '../../startup/secret-file';
import { findLockHolder } from '../../local/folder-lock';
import { runningRedisUrl } from '../../local/redis';
import { examineTesseract } from '../../local/tesseract-program';
import { examineDatabase, type OnEnd } from './examine-database';

const STOPPED: Finding = {
  topic: 'services',
  state: 'warning',
  summary: 'The site is stopped.',
  detail: 'No site is running in DATA_DIR, so some checks are skipped.',
  cure: 'Run "cairn start". If it is running, give this command the same settings.',
};

const isReady = (url: string) => async () => {
  const { ok, status } = await fetch(new URL('/readyz', url), { signal: AbortSignal.timeout(7000) });
  if (!ok) throw new Error(`It answers ${status}, so it is up but cannot reach Postgres`);
};

/** Every replica that the settings name, or the one process. */
function examineServices({ serviceUrls, host, port }: Config, isApart: boolean) {
  const local = { '0.0.0.0': '127.0.0.1', '::': '::1' }[host] ?? host;
  const urls = isApart
    ? serviceUrls
    : { Cairn: [`http://${local.includes(':') ? `[${local}]` : local}:${port}`] };
  const calls = Object.entries<string[] | undefined>(urls).flatMap(([name, replicas = []]) =>
    replicas.map((url) => [`${name} at ${new URL(url).host}`, isReady(url)] as const),
  );
  return checkServices(Object.fromEntries(calls));
}

/** Does not create the data folder of a site that has never started. */
async function examineStorage(config: Config) {
  if (existsSync(config.dataDir)) return checkStorage(config, await openStorage(config));
  const summary = 'The site has no data folder yet.';
  const cure = 'Set DATA_DIR to a folder that this user may write to.';
  return check('storage', { state: 'failure', summary, cure }, async () => {
    let parent = config.dataDir;
    while (!existsSync(parent)) parent = dirname(parent);
    await access(parent, constants.W_OK);
    return {
      state: 'unknown',
      summary,
      detail: `${config.dataDir} does not exist. The first start makes it.`,
    };
  });
}

async function examineAddress(config: Config, isRunning: boolean): Promise<Finding> {
  const { publicUrl } = config;
  const secret = await readSiteSecret(config);
  if (isRunning) return checkAddress(config, secret);
  const detail = `${publicUrl} is not asked while the site is stopped.`;
  const verdict = checkAddressFormat(publicUrl);
  return verdict.state === 'ok' ? unchecked('address', detail) : { topic: 'address', ...verdict, detail };
}

async function examineMail(config: Config, isRunning: boolean, database?: Database) {
  if (!database) {
    if (config.smtpUrl) return checkMail(config, findEnvironmentServer(config));
    return unchecked(
      'mail',
      'SMTP_URL is not set, and the details from Email Setup are kept in the database.',
    );
  }
  const server = await findMailServer({ ...config, secret: await readSiteSecret(config) }, database);
  // A stopped site's pause may be over, and only a fresh try can tell.
  return checkMail(config, server, isRunning ? await findMailPause(database).catch(() => null) : null);
}

/** A database that is down or not yet migrated has a line of its own. */
const examineBounces = async (config: Config, database?: Database) =>
  database
    ? checkBounces({ config: { ...config, secret: await readSiteSecret(config) }, database }).catch(() => [])
    : [];

const readBacklog = (database?: Database) =>
  database ? getBacklog(database) : Promise.reject(new Error('The database is needed for this check'));

/** The age of the last backup matters most when the database is gone. */
async function readBackups(config: Config, database?: Database) {
  if (database) return backupStatus(config, database);
  return {
    isNightly: config.isBackupNightly,
    backups: await listBackups(config.backupDir),
    isRunning: false,
    failure: null,
  };
}

async function readOffsite(config: Config, database?: Database) {
  if (!database) throw new Error('The database is needed for this check');
  return createOffsiteStore({ ...config, secret: await readSiteSecret(config) }, database).getStatus();
}

/** Runs Site Health's checks from outside the site, skipping those that need it running. */
export async function examine(config: Config, onEnd: OnEnd): Promise<Finding[]> {
  const isOneProcess = (await findLockHolder(config.dataDir)) !== undefined;
  const isApart = !isOneProcess && Object.values(config.serviceUrls).some(Boolean);
  const isRunning = isOneProcess || isApart;
  const redisUrl = config.redisUrl ?? (isRunning ? await runningRedisUrl(config.dataDir) : undefined);
  const opening = examineDatabase(config, isRunning, onEnd);

  const findings = await Promise.all([
    isRunning ? examineServices(config, isApart) : STOPPED,
    opening.then(({ finding }) => finding),
    redisUrl ? checkRedis(redisUrl) : unchecked('redis', 'The private Redis starts with the site.'),
    examineStorage(config),
    opening.then(({ database }) => examineMail(config, isRunning, database)),
    opening.then(({ database }) => examineBounces(config, database)),
    examineAddress(config, isRunning),
    isRunning && redisUrl
      ? opening.then(({ database }) => checkWorkers(redisUrl, () => readBacklog(database)))
      : unchecked('workers', 'They start with the site.'),
    opening.then(({ database }) => checkBackup(() => readBackups(config, database))),
    opening.then(({ database }) => checkOffsite(readOffsite(config, database))),
    examineTesseract(),
  ]);
  return findings.flat();
}
