import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PART_NAMES } from '@cairn/infra/commands/serve/parts';
import { expect, test } from 'vitest';
import { resolveCompose, root, SECRETS } from '../harness/compose';

const REQUIRED = { ...SECRETS, DOMAIN: 'example.org' };

const withProfiles = (context) => resolveCompose(context, { ...REQUIRED, COMPOSE_PROFILES: 'mail,s3' });
const namesWhere = (services, holds) => Object.keys(services).filter((name) => holds(services[name]));

test.for(Object.keys(REQUIRED))(
  '%s has no default, and compose names it when it is missing',
  async (name, context) => {
    await resolveCompose(context, REQUIRED);
    await expect(resolveCompose(context, { ...REQUIRED, [name]: '' })).rejects.toThrow(
      `required variable ${name} is missing`,
    );
  },
);

test('only the proxy publishes ports, and it shares a network with the gateways and the mail catcher alone', async (context) => {
  const { services } = await withProfiles(context);
  expect(namesWhere(services, ({ ports }) => ports)).toEqual(['proxy']);
  const toTheWorld = services.proxy.ports.filter(({ host_ip }) => host_ip !== '127.0.0.1');
  expect(toTheWorld.map(({ published }) => published)).toEqual(['80', '443', '443']);
  const isBesideProxy = ({ networks }) =>
    Object.keys(networks).some((name) => name in services.proxy.networks);
  expect(namesWhere(services, isBesideProxy)).toEqual(['gateway', 'mail', 'proxy']);
});

// Without it, Docker's own proxy takes IPv6 connections, and every such visitor comes from its address.
test('the proxy’s network has IPv6, unless it is turned off', async (context) => {
  const hasIpv6 = async (settings) => {
    const { services, networks } = await resolveCompose(context, { ...REQUIRED, ...settings });
    return Object.keys(services.proxy.networks).map((name) => networks[name].enable_ipv6 === true);
  };
  expect([await hasIpv6(), await hasIpv6({ IPV6: 'false' })]).toEqual([[true], [false]]);
});

test('every container is watched, restarted and free to be scaled, and its log is bounded', async (context) => {
  const { services } = await withProfiles(context);
  for (const service of Object.values(services)) {
    expect(service).toMatchObject({
      healthcheck: { test: expect.any(Array) },
      restart: 'unless-stopped',
      logging: { options: { 'max-size': '10m' } },
    });
    expect(service).not.toHaveProperty('container_name');
  }
  expect(namesWhere(services, ({ image }) => image === 'cairn')).toEqual(PART_NAMES.toSorted());
});

test('the gateway starts without a healthy Postgres, and has a folder of its own for the status page', async (context) => {
  const { gateway } = (await resolveCompose(context, REQUIRED)).services;
  expect(gateway.depends_on.postgres.condition).toBe('service_started');
  expect(gateway.volumes).toMatchObject([{ source: 'status', target: gateway.environment.DATA_DIR }]);
});

test('the parts are given the passwords that Postgres and Redis are given', async (context) => {
  const { gateway, postgres, redis } = (await resolveCompose(context, REQUIRED)).services;
  const { POSTGRES_USER: user, POSTGRES_PASSWORD: password } = postgres.environment;
  expect(gateway.environment.DATABASE_URL).toBe(`postgres://${user}:${password}@postgres:5432/${user}`);
  expect(redis.command.join(' ')).toContain(
    `--requirepass ${new URL(gateway.environment.REDIS_URL).password}`,
  );
  expect(redis.command.join(' ')).toContain('--maxmemory-policy noeviction');
});

test('what is mounted or copied from the repository is there, and the image is built from every workspace', async (context) => {
  const { services } = await withProfiles(context);
  const volumes = Object.values(services).flatMap(({ volumes = [] }) => volumes);
  const mounted = volumes.filter(({ type }) => type === 'bind').map(({ source }) => source);
  const dockerfile = readFileSync(join(root, services.gateway.build.dockerfile), 'utf8');
  const copied = [...dockerfile.matchAll(/^COPY (?!--from)(.+) \S+$/gm)].flatMap(([, paths]) =>
    paths.split(' '),
  );
  expect([...mounted, ...copied.map((path) => join(root, path))].filter((path) => !existsSync(path))).toEqual(
    [],
  );

  const { workspaces } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const topOf = (path) => path.split('/')[0];
  expect(copied.map(topOf)).toEqual(expect.arrayContaining(workspaces.map(topOf)));
});
