import { expect, test } from 'vitest';
import { ownCluster } from '../harness/cluster';

test('the parts serve the site as separate processes, and stop cleanly', async () => {
  const { visitor, all } = await ownCluster({ counts: { gateway: 2 } });
  expect((await visitor.get('/')).status).toBe(200);
  expect(await Promise.all(all.map((replica) => replica.stop()))).toEqual(all.map(() => 0));
});
