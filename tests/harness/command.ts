import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { reservePort } from './ports';
import { distDir } from './site';

const INHERITED = ['PATH', 'HOME', 'CI', 'CAIRN_CACHE_DIR', 'XDG_CACHE_HOME'];

/** An empty folder and a free port, from which the built `cairn` command can be run again and again. */
export async function newMachine() {
  const folder = await mkdtemp(join(tmpdir(), 'cairn-command-'));
  const port = await reservePort();
  const runs = [];
  onTestFinished(async () => {
    for (const run of runs) await run.stop();
    await rm(folder, { recursive: true });
  });

  function cairn(command, settings = {}, program = join(distDir, 'server/cairn.cjs')) {
    const inherited = Object.fromEntries(INHERITED.map((name) => [name, process.env[name]]));
    const env = { ...inherited, PORT: String(port), ...settings };
    const words = command.trim().split(' ');
    const child = spawn(process.execPath, [program, ...words], {
      cwd: folder,
      env,
    });
    let output = '';
    const ended = once(child, 'close').then(([code]) => ({ code, output }));
    const ready = new Promise((resolve) => {
      for (const stream of [child.stdout, child.stderr]) {
        stream.on('data', (text) => (output += text).includes('Press Ctrl-C') && resolve(output));
      }
    });

    const run = {
      ended,
      output: () => output,
      /** Gives it these lines as all of its input. */
      type: (lines) =>
        child.stdin.on('error', () => undefined).end(lines.map((line) => `${line}\n`).join('')),
      /** Resolves with all that it has printed. */
      ready: () =>
        Promise.race([ready, ended.then(() => Promise.reject(new Error(`cairn ended early:\n${output}`)))]),
      stop(signal = 'SIGINT') {
        child.kill(signal);
        return ended;
      },
    };
    runs.push(run);
    return run;
  }

  return { folder, port, url: `http://127.0.0.1:${port}`, cairn };
}
