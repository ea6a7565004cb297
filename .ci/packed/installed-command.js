import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdirSync } from 'node:fs';
import { freePort } from '../../infra/src/local/free-port.js';

/** Root would hide any file that the package forgot to let others read, so it runs the site as nobody. */
function ordinaryUser(home) {
  if (process.getuid() !== 0) return { env: { HOME: process.env.HOME } };
  const [uid, gid] = ['-u', '-g'].map((which) => Number(execFileSync('id', [which, 'nobody'])));
  chownSync(home, uid, gid);
  // The tests have already put any server that the machine lacks in root's cache, which all may read.
  return {
    uid,
    gid,
    env: { HOME: home, CAIRN_CACHE_DIR: process.env.CAIRN_CACHE_DIR ?? '/var/cache/cairn' },
  };
}

/** The installed `cairn`, as an ordinary user runs it from a folder of their own. */
export async function installedCommand(program, home) {
  mkdirSync(home);
  const port = await freePort();
  const { env, ...user } = ordinaryUser(home);
  const optionsWith = (settings) => ({
    ...user,
    cwd: home,
    env: {
      PATH: process.env.PATH,
      CAIRN_CACHE_DIR: process.env.CAIRN_CACHE_DIR,
      ...env,
      PORT: port,
      ...settings,
    },
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: 600_000,
  });

  return {
    url: `http://127.0.0.1:${port}`,
    run: (command, settings) => String(execFileSync(program, [command], optionsWith(settings))),

    async whileRunning(command, settings, work) {
      const site = spawn(program, [command], optionsWith(settings));
      const ended = once(site, 'exit');
      try {
        const ready = new Promise((resolve) =>
          site.stdout.on('data', (text) => String(text).includes('is ready') && resolve(true)),
        );
        assert.equal(await Promise.race([ready, ended]), true, 'the installed site did not start');
        await work();
      } finally {
        site.kill('SIGTERM');
        await ended;
      }
      assert.equal(site.exitCode, 0, 'the installed site did not stop cleanly');
    },
  };
}
