import { ownStores } from '@cairn/tests/stores';
import pg from 'pg';
import { expect, test } from 'vitest';
import { toClientConfig, destroyOnTimeout } from './database';

test('silence drops a connection that waits for an answer, and never an idle one', async () => {
  const { config } = await ownStores();
  const client = new pg.Client(toClientConfig(config.databaseUrl)).on('error', () => undefined);
  await client.connect();
  destroyOnTimeout(client);
  const staySilent = () => client.connection.stream.emit('timeout');

  staySilent();
  await client.query('select 1');
  staySilent();
  await expect(client.query('select $1::int', ['one'])).rejects.toThrow('invalid input');
  await client.query('select $1::int', [1]);
  staySilent();

  const waiting = client.query('select pg_sleep(0.1)');
  expect(client.connection.stream.destroyed).toBe(false);
  staySilent();
  await expect(waiting).rejects.toThrow('Postgres did not answer');
});
