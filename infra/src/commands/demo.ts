import { existsSync } from 'node:fs';
import { readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { issueOwnerCodes } from '@cairn/content';
import { OWNER_SIGN_IN } from '@cairn/contracts';
import type { Build } from '@cairn/gateway';
import type { Config, Log, Runtime } from '@cairn/runtime';
import { loadOrCreateSecret } from '../startup/secret-file';
import { lockDataDir } from '../local/data-lock';
import { runSite } from './start';
import { fillDemo } from '../demo/fill';
import { secretary } from '../demo/association.demo';

const PASSWORD = 'demo-password';
const FILLED = 'demo-filled';

/** Clears a demo whose fill was interrupted (it has a password but no marker). */
async function clearInterruptedFill(dataDir: string) {
  if (!existsSync(join(dataDir, PASSWORD)) || existsSync(join(dataDir, FILLED))) return;
  const unlock = await lockDataDir(dataDir);
  const names = (await readdir(dataDir)).filter((name) => name !== 'lock');
  for (const name of names) await rm(join(dataDir, name), { recursive: true, force: true });
  await unlock();
}

/** Hides info logs, or the fill's writes would be the first two hundred lines that a newcomer sees. */
async function quietly(log: Log, work: () => Promise<unknown>) {
  const { level } = log;
  if (level === 'info') log.level = 'warn';
  await work().finally(() => (log.level = level));
}

/** The demo sends no mail, so this stands in for an owner's letter. */
async function issueDemoCode({ database }: Runtime) {
  const ids = await database('content.directory_entries')
    .orderBy('subscriberId')
    .limit(1)
    .pluck<string[]>('subscriberId');
  return [...(await issueOwnerCodes(database, ids)).values()];
}

async function welcome(runtime: Runtime) {
  const { dataDir, publicUrl } = runtime.config;
  const password = await loadOrCreateSecret(join(dataDir, PASSWORD), 8);
  const filled = join(dataDir, FILLED);
  if (!existsSync(filled)) {
    console.log('Filling the demo…');
    await quietly(runtime.log, () => fillDemo(runtime, password));
    await writeFile(filled, '');
  }
  return [
    `Sign in at ${publicUrl}/login`,
    `  Email:    ${secretary.email}`,
    `  Password: ${password}`,
    'With less access, and the same password: odile@ (board), imogen@ (editor), rufus@ (alerts), gus@example.org (requests)',
    ...(await issueDemoCode(runtime)).map(
      (code) => `Or as an owner, at ${publicUrl}${OWNER_SIGN_IN}, with the code ${code}`,
    ),
    `To see storm mode, post an alert at ${publicUrl}/admin/alerts`,
    `Everything in it is fictional. For a fresh demo, stop it and delete ${dataDir}`,
  ];
}

/** The demo never touches a real site's database, files, backups, mail or secret, whatever the settings say. */
export async function runDemo(config: Config, build: Build) {
  const { host, port, publicUrl, trustProxy, mailFrom } = config;
  const dataDir = join(config.dataDir, 'demo');
  await clearInterruptedFill(dataDir);
  const demoConfig = {
    databaseUrl: undefined,
    redisUrl: undefined,
    s3: undefined,
    smtpUrl: undefined,
    twilio: undefined,
    twilioApiUrl: undefined,
    pushServiceUrl: config.pushServiceUrl,
    imapUrl: undefined,
    dnsServer: undefined,
    isDemo: true,
    admin: undefined,
    secret: undefined,
    portableSettings: {},
    backupDir: join(dataDir, 'backups'),
    isBackupNightly: config.isBackupNightly,
    logLevel: config.logLevel,
    metrics: config.metrics,
    serviceUrls: config.serviceUrls,
    isPublicUrlSet: config.isPublicUrlSet,
    mailRate: config.mailRate,
  };
  return runSite({ ...demoConfig, host, port, publicUrl, trustProxy, mailFrom, dataDir }, build, welcome);
}
