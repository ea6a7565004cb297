import { readFile, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { findClaimOwner, makeClaim } from './claim';
import { launch, signalGroup, STOP_DEADLINE_MS, type Child, type Command } from './launch';

/** Launches a program and writes a pid file, so that a later start can detect an orphan. */
export async function launchRecorded(command: Command, pidFile: string): Promise<Child> {
  const child = await launch(command);
  try {
    await writeFile(pidFile, (await makeClaim(child.pid, dirname(pidFile))) ?? '', { mode: 0o600 });
    return child;
  } catch (error) {
    await child.stop();
    throw error;
  }
}

/** Ends the process that a killed site left in this folder, and never any other. */
export async function stopOrphan(pidFile: string, signal?: AbortSignal): Promise<void> {
  const claim = await readFile(pidFile, 'utf8').catch(() => '');
  const orphan = () => findClaimOwner(claim, dirname(pidFile));
  const pid = await orphan();
  if (pid) {
    signalGroup(pid, 'SIGINT');
    const deadline = Date.now() + STOP_DEADLINE_MS;
    while (await orphan()) {
      if (Date.now() > deadline) signalGroup(pid, 'SIGKILL');
      await sleep(20, undefined, { signal });
    }
  }
  await rm(pidFile, { force: true });
}
