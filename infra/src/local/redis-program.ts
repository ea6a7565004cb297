import { mkdir, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { installInCache } from './installers';
import { obtainProgram } from './obtain-program';
import { findPrograms, readVersion } from './program-search';
import type { Progress } from './progress';

export function obtainRedis(progress: Progress): Promise<string> {
  const apt = { name: 'redis-server', withoutService };
  return obtainProgram(
    { name: 'Redis', packages: { conda: 'redis-server', apt, brew: ['redis'] }, find },
    progress,
  );
}

async function find(): Promise<string | undefined> {
  for (const program of findPrograms('redis-server', 'valkey-server')) {
    const [, major, minor] = /\bv=(\d+)\.(\d+)/.exec(await readVersion(program)) ?? [];
    // BullMQ asks for 6.2.
    if (Number(major) > 6 || (Number(major) === 6 && Number(minor) >= 2)) return program;
  }
  return undefined;
}

/**
 * Debian's redis-server package is only a service, open to every local user, and a link. The program
 * itself comes in redis-tools, and acts as the server when called by that name.
 */
async function withoutService(install: (name: string) => Promise<void>) {
  await install('redis-tools');
  await installInCache('redis-tools', async (prefix) => {
    await mkdir(join(prefix, 'bin'), { recursive: true });
    await symlink('/usr/bin/redis-check-rdb', join(prefix, 'bin', 'redis-server'));
  });
}
