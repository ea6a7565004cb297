import { get, type Agent } from 'node:http';
import { watchOutage, type Log } from '../../base/log';

const CHECK_MS = 1000;

interface Address {
  host: string;
  port: number;
  /** The host and port as the settings gave them. */
  name: string;
}

/** 'gone' refuses connections or is stopping. 'silent' is frozen, cut off, or only very busy. */
type Condition = 'well' | 'gone' | 'silent';

/** One process of a service, and whether calls should go to it. */
export function createReplica(address: Address, agent: Agent, log: Log) {
  const { host, port, name } = address;
  const outage = watchOutage(log, `The replica at ${host} port ${port}`);
  let checking: Promise<Condition> | undefined;

  function requestHealth() {
    const signal = AbortSignal.timeout(CHECK_MS);
    return new Promise<Condition>((resolve) => {
      get({ host, port, agent, signal, path: '/healthz', headers: { host: name } }, (response) => {
        const isStaying = response.statusCode === 200 && response.headers.connection !== 'close';
        response.on('close', () => resolve(isStaying ? 'well' : 'gone')).resume();
      }).on('error', () => resolve(signal.aborted ? 'silent' : 'gone'));
    });
  }

  const replica = {
    ...address,
    agent,
    /** When it last failed, or 0 while it is healthy. */
    failedAt: 0,

    markDown(reason: unknown) {
      replica.failedAt = performance.now();
      outage.down(reason);
    },

    /** Runs a health check, and marks the replica up or down. */
    check: () =>
      (checking ??= requestHealth().then((condition) => {
        checking = undefined;
        if (condition === 'well') {
          replica.failedAt = 0;
          outage.up();
        } else replica.markDown(`it is ${condition}`);
        return condition;
      })),
  };
  return replica;
}

export type Replica = ReturnType<typeof createReplica>;
