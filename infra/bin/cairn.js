#!/usr/bin/env node
import { executionAsyncResource } from 'node:async_hooks';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';

// Once V8 has collected the last of Node's tick objects, `nextTick` is several times slower for good. So keep one.
process.nextTick(() => Object.assign(globalThis, { [Symbol('tick')]: executionAsyncResource() }));

// A checkout installs and builds what it lacks. An installed package has no build scripts, only its build.
const prepare = new URL('../build/prepare.js', import.meta.url);
if (existsSync(prepare)) await import(prepare.href);

createRequire(import.meta.url)('../../dist/server/cairn.cjs');
