import { setImmediate as nextTurn } from 'node:timers/promises';

const SLICE_MS = 5;
let lastYield = 0;

/** Long loops call this, so that other requests are served in between. */
export async function yieldToEventLoop() {
  if (performance.now() - lastYield < SLICE_MS) return;
  await nextTurn();
  lastYield = performance.now();
}
