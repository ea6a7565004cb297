import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';

const tuning = new URL('tune-v8.js', import.meta.url).href;

/** What the script prints in a plain process, and in a tuned one. */
function runBothWays(flags, script) {
  const run = async (...more) =>
    (await promisify(execFile)(process.execPath, [...flags, ...more, '--input-type=module', '-e', script]))
      .stdout;
  return Promise.all([run(), run('--import', tuning)]);
}

test('nextTick keeps its fast path through an idle spell, which it would otherwise lose', async () => {
  const [plain, tuned] = await runBothWays(
    ['--expose-gc', '--allow-natives-syntax'],
    `import { setImmediate } from 'node:timers/promises';
    const tick = async () => { for (let n = 0; n < 50; n++) await new Promise(process.nextTick); };
    await tick();
    for (let n = 0; n < 4; n++) await setImmediate().then(() => gc());
    await tick();
    %DebugPrint(process.nextTick);`,
  );

  expect(plain).toMatch(/InLiteral MEGAMORPHIC/);
  expect(tuned).toMatch(/InLiteral MONOMORPHIC/);
  expect(tuned).not.toMatch(/InLiteral MEGAMORPHIC/);
});

test('the heap is collected when it has grown by half', async () => {
  const [plain, tuned] = await runBothWays(
    ['--expose-gc', '--trace-gc-verbose'],
    `globalThis.alive = Array.from({ length: 50 }, () => Array(131_072).fill(0));
    gc();`,
  );
  const parseFactor = (trace) => [...trace.matchAll(/\[HeapController\] Limit: .*\(([\d.]+)\)/g)].at(-1)[1];

  expect(parseFactor(tuned)).toBe('1.5');
  expect(parseFactor(plain)).not.toBe('1.5');
});
