import { rm } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { describeError, SetupError } from '@cairn/runtime';
import { freePort } from './free-port.js';
import { findErrorLine, type Child, type Command } from './launch';
import { launchRecorded } from './pid-file';
import { withProgress, type Progress } from './progress';

interface Server {
  name: string;
  pidFile: string;
  /** Runs before every launch, and says what to launch. */
  prepare(port: number): Promise<Command>;
  /** Given a failed launch's output, repairs what it can and returns whether to retry. */
  recover(output: string, failures: number): Promise<boolean>;
}

export interface RunningServer {
  url: string;
  stop(): Promise<void>;
}

// Postgres and Redis both log this. Probing the port could reach another process that took it first.
const READY = /ready to accept connections/i;
const PORT_TAKEN = /address (already )?in use/i;
const START_DEADLINE_MS = 300_000;

/** Starts a server on a free port, and restarts it on that port whenever it dies. */
export async function supervise(server: Server, progress: Progress) {
  let { child, port } = await withProgress(`starting ${server.name}`, progress, () =>
    start(server, freePort, progress.signal),
  );
  const stopping = new AbortController();
  const { signal } = stopping;

  async function keepAlive() {
    for (;;) {
      await child.exited;
      // Also spares a needless restart when the system is shutting everything down at once.
      await sleep(200, undefined, { signal });
      progress.say(`${server.name} stopped unexpectedly. Starting it again.`);
      for (let pause = 500; !child.running(); pause = Math.min(pause * 2, 30_000)) {
        try {
          ({ child, port } = await start(server, () => Promise.resolve(port), signal));
        } catch (error) {
          signal.throwIfAborted();
          progress.say(describeError(error));
          await sleep(pause, undefined, { signal });
        }
      }
      if (signal.aborted) return child.stop();
    }
  }
  // Rejects only when aborted.
  const keptAlive = keepAlive().catch(() => {});

  async function stop() {
    stopping.abort();
    await child.stop();
    await keptAlive;
    await rm(server.pidFile, { force: true });
  }
  let stopped: Promise<void> | undefined;
  return { port, stop: () => (stopped ??= stop()) };
}

async function start(server: Server, choosePort: () => Promise<number>, signal?: AbortSignal) {
  for (let failures = 1; ; failures++) {
    signal?.throwIfAborted();
    const port = await choosePort();
    const command = await server.prepare(port);
    const child = await launchRecorded(command, server.pidFile);
    let ready = false;
    try {
      ready = await becomesReady(child, signal);
      if (ready) return { child, port };
    } finally {
      if (!ready) await child.stop().then(() => rm(server.pidFile, { force: true }));
    }

    const output = await child.output();
    if (PORT_TAKEN.test(output) ? failures < 5 : await server.recover(output, failures)) continue;
    throw new SetupError(`${server.name} did not start: ${findErrorLine(output)}. See ${command.logFile}.`);
  }
}

async function becomesReady(child: Child, signal?: AbortSignal): Promise<boolean> {
  const deadline = Date.now() + START_DEADLINE_MS;
  while (child.running() && Date.now() < deadline) {
    signal?.throwIfAborted();
    if (READY.test(await child.output())) return true;
    await sleep(10);
  }
  return false;
}
