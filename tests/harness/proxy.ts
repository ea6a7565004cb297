import { execFile } from 'node:child_process';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { launch } from '@cairn/infra/local/launch';
import { onTestFailed, onTestFinished, vi } from 'vitest';
import { reservePort } from './ports';
import { programFor } from './programs';

/** Answers questions for the IPv4 addresses of one-word names, as Docker's own name server does. */
async function startNameServer(names) {
  const server = createSocket('udp4').on('message', (query, { port, address }) => {
    const nameEnd = query.indexOf(0, 12);
    const addresses = names[query.toString('latin1', 13, nameEnd)] ?? [];
    const header = [query[0], query[1], 0x85, 0x80, 0, 1, 0, addresses.length, 0, 0, 0, 0];
    const records = addresses.flatMap((each) => [0xc0, 12, 0, 1, 0, 1, 0, 0, 0, 0, 0, 4, ...each.split('.')]);
    server.send(Buffer.from([...header, ...query.subarray(12, nameEnd + 5), ...records]), port, address);
  });
  await once(server.bind(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return `127.0.0.1:${server.address().port}`;
}

/** Caddy as the compose file sets it up, kept to loopback and to these names. Answers how to stop it. */
export async function startProxy(context, { environment, volumes }, names, folder) {
  const program = await programFor(context, 'caddy');
  const env = { ...environment, HOME: folder };
  const { source } = volumes.find(({ target }) => target === '/etc/caddy/Caddyfile');
  const { stdout } = await promisify(execFile)(program, ['adapt', '--config', source], { env });

  const resolver = { addresses: [await startNameServer(names)] };
  const config = JSON.parse(stdout, (key, value) =>
    key === 'dynamic_upstreams' ? { ...value, resolver } : value,
  );
  const { port } = new URL(`https://${environment.DOMAIN}`);
  const site = Object.values(config.apps.http.servers).find(({ listen }) => listen.includes(`:${port}`));
  config.apps.http.servers = { site: { ...site, listen: [`127.0.0.1:${port}`] } };
  config.apps.http.http_port = await reservePort();
  config.admin = { disabled: true };
  await writeFile(join(folder, 'caddy.json'), JSON.stringify(config));

  // Its certificate for localhost comes from an authority that it makes on the spot.
  vi.stubEnv('NODE_TLS_REJECT_UNAUTHORIZED', '0');
  onTestFinished(() => void vi.unstubAllEnvs());
  const args = ['run', '--config', 'caddy.json'];
  const caddy = await launch({ program, args, env, cwd: folder, logFile: join(folder, 'caddy.log') });
  let log;
  onTestFailed(() => console.error(log));
  return async () => {
    log = await caddy.output();
    await caddy.stop('SIGKILL');
  };
}
