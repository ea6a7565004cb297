// Both of these lean on V8's insides. tune-v8.test.ts fails when either stops being needed, or stops working.
import { executionAsyncResource } from 'node:async_hooks';
import { setFlagsFromString } from 'node:v8';

// With memory to spare, V8 lets the heap reach four times what is alive before it collects. This sets no limit.
// https://nodejs.org/api/v8.html#v8setflagsfromstringflags
setFlagsFromString('--heap-growing-percent=50');

// Node's tick objects have symbols as keys. Once V8 has collected the last of them and forgotten their shape,
// `nextTick` is five times slower for good, and each request makes several. So keep one.
// Upstream has discussed dropping the symbols: https://github.com/nodejs/node/pull/27347
process.nextTick(() => Object.assign(globalThis, { [Symbol('tick')]: executionAsyncResource() }));
