import { createClient } from '@cairn/tests/client';
import { createReplica, ownCluster } from '@cairn/tests/cluster';
import { newMachine } from '@cairn/tests/command';
import { reservePort } from '@cairn/tests/ports';
import { expect, onTestFinished, test } from 'vitest';

test('parts that run apart give metrics on a port of their own, and one that is down is named', async () => {
  const { env, dataDir, board, content, documents } = await ownCluster({ counts: { workers: 0 } });
  const [PORT, METRICS_PORT] = [await reservePort(), await reservePort()].map(String);
  const workers = createReplica(['serve', 'workers'], { ...env, PORT, METRICS_PORT }, dataDir);
  onTestFinished(workers.kill);
  await workers.start();
  const { text } = await createClient(`http://127.0.0.1:${METRICS_PORT}`).get('/metrics');
  expect(text).toMatch(/^cairn_database_up 1$/m);
  expect((await createClient(workers.url).get('/metrics')).status).toBe(404);

  await documents[0].kill();
  const { findings } = (await board.get('/api/admin/health')).body;
  expect(Object.fromEntries(findings.map(({ topic, state }) => [topic, state]))).toMatchObject({
    database: 'ok',
    services: 'failure',
    storage: 'unknown',
    workers: 'ok',
  });
  const { code, output } = await (await newMachine()).cairn('doctor', env).ended;
  expect([code, output]).toEqual([1, expect.stringMatching(/^FAILED +Site +documents at .*ECONNREFUSED/)]);

  await content[0].kill();
  expect((await board.get('/admin/health')).text).toMatch(
    /A part of the site is not answering.*cairn doctor/,
  );
});
