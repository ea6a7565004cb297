import { setImmediate as nextTurn } from 'node:timers/promises';

const SLICE_MS = 5;
let lastBreath = 0;

/** Long loops call this, so that other requests are served in between. */
export async function yieldToEventLoop() {
  if (performance.now() - lastBreath < SLICE_MS) return;
  await nextTurn();
  lastBreath = performance.now();
}
