import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { LongFirst } from './harness/long-first.ts';

export default defineConfig({
  root: fileURLToPath(new URL('..', import.meta.url)),
  test: {
    include: ['**/*.test.ts'],
    exclude: ['**/node_modules/**', 'dist/**', 'data/**', 'tests/faults/**'],
    globalSetup: 'tests/harness/global-setup.ts',
    setupFiles: 'tests/harness/setup.ts',
    // Far from Pacific time and from UTC, so that a reliance on either shows.
    env: { TZ: 'Asia/Tokyo' },
    // One more than two cores, since a test often waits for a server or a deadline.
    maxWorkers: 3,
    sequence: { sequencer: LongFirst },
    // Each worker loads the site's modules once. A test must undo whatever it changes in the process.
    isolate: false,
    // Compiled modules are kept between runs, by their content.
    experimental: { fsModuleCache: true },
    execArgv: ['--max-semi-space-size=64'],
    // These only end a hang. No test asserts how long something takes.
    testTimeout: 90_000,
    hookTimeout: 90_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
