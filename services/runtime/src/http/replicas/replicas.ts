// Node's Agent keeps the connections. This folder adds the health checks, which undici lacks too: its
// BalancedPool goes on sending to a frozen replica, and its RetryAgent fails a JSON answer that was cut short.
import { lookup } from 'node:dns/promises';
import { Agent } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { watchOutage, type Log } from '../../base/log';
import { createReplica, type Replica } from './replica';

const REFRESH_MS = 2000;

export type Resolve = (hostname: string) => Promise<string[]>;

const resolveWithDns: Resolve = async (hostname) =>
  (await lookup(hostname, { all: true })).map(({ address }) => address);

/** The replicas behind one URL. Keeps the last result if the DNS lookup fails. */
function watchHostname(url: URL, agent: Agent, log: Log, resolve: Resolve) {
  const outage = watchOutage(log, `The name ${url.hostname}`);
  let lookingUp: Promise<void> | undefined;

  async function lookUp() {
    const hosts = new Set(await resolve(url.hostname.replace(/^\[|\]$/g, '')));
    name.replicas = [...hosts]
      .sort()
      .map(
        (host) =>
          name.replicas.find((known) => known.host === host) ??
          createReplica({ host, port: Number(url.port || 80), name: url.host }, agent, log),
      );
    outage.up();
  }

  const name = {
    replicas: [] as Replica[],
    refresh: () =>
      (lookingUp ??= lookUp()
        .catch(outage.down)
        .finally(() => (lookingUp = undefined))),
  };
  return name;
}

/** Every address of a service, kept up to date. One that fails is left out until it answers again. */
export function watchReplicas(urls: string[], log: Log, resolve = resolveWithDns) {
  const agent = new Agent({ keepAlive: true, timeout: 60_000 });
  const names = urls.map((url) => watchHostname(new URL(url), agent, log, resolve));
  const all = () => names.flatMap(({ replicas }) => replicas);
  const refresh = () => Promise.all(names.map((name) => name.refresh()));
  let turn = 0;

  const refreshTimer = setInterval(() => {
    void refresh();
    for (const replica of all()) if (replica.failedAt) void replica.check();
  }, REFRESH_MS).unref();

  return {
    all,

    /** Healthy replicas in round-robin order, then failed ones as a last resort. */
    async inOrder() {
      if (all().length === 0) await Promise.race([refresh(), sleep(REFRESH_MS, undefined, { ref: false })]);
      const healthy = all().filter(({ failedAt }) => !failedAt);
      const failed = all().filter(({ failedAt }) => failedAt);
      const first = turn++ % (healthy.length || 1);
      return [
        ...healthy.slice(first),
        ...healthy.slice(0, first),
        ...failed.sort((a, b) => a.failedAt - b.failedAt),
      ];
    },

    close() {
      clearInterval(refreshTimer);
      agent.destroy();
    },
  };
}

export type Replicas = ReturnType<typeof watchReplicas>;
