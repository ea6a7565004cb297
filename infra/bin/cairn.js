#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';

// A checkout installs and builds what it lacks. An installed package has no build scripts, only its build.
const prepare = new URL('../build/prepare.js', import.meta.url);
if (existsSync(prepare)) await import(prepare.href);

createRequire(import.meta.url)('../../dist/server/cairn.cjs');
