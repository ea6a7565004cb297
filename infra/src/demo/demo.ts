import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Build } from '@cairn/gateway';
import type { Config, Runtime } from '@cairn/runtime';
import { keptSecret } from '../kept-secret';
import { runSite } from '../run-site';
import { fillDemo } from './fill';
import { secretary } from './association.demo';

async function welcome(runtime: Runtime) {
  const { dataDir, publicUrl } = runtime.config;
  const password = await keptSecret(join(dataDir, 'demo-password'), 8);
  const filled = join(dataDir, 'demo-filled');
  if (!existsSync(filled)) {
    console.log('Filling the demo…');
    await fillDemo(runtime, password);
    await writeFile(filled, '');
  }
  return [
    `Sign in at ${publicUrl}/login`,
    `  Email:    ${secretary.email}`,
    `  Password: ${password}`,
    `Everything in it is fictional. For a fresh demo, stop it and delete ${dataDir}`,
  ];
}

/** The demo never touches a real site's database, files, mail server or secret, whatever the settings say. */
export function runDemo({ host, port, publicUrl, trustProxy, mailFrom, dataDir }: Config, build: Build) {
  const unset = {
    databaseUrl: undefined,
    redisUrl: undefined,
    s3: undefined,
    smtpUrl: undefined,
    admin: undefined,
    secret: undefined,
  };
  return runSite(
    { ...unset, host, port, publicUrl, trustProxy, mailFrom, dataDir: join(dataDir, 'demo') },
    build,
    welcome,
  );
}
