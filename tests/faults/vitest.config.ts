import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const root = fileURLToPath(new URL('../..', import.meta.url));

/** These load the site, and hold it to deadlines of a second or two, so each has the machine to itself. */
const UNDER_LOAD = ['channels', 'crawler', 'downloads', 'memory', 'storm-mail', 'voting'].map(
  (name) => `tests/faults/${name}.test.ts`,
);

export default defineConfig({
  root,
  test: {
    isolate: false,
    env: { AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true' },
    testTimeout: 120_000,
    // A fresh machine installs its servers in the first hook.
    hookTimeout: 600_000,
    expect: { poll: { timeout: 30_000 } },
    projects: [
      {
        extends: true,
        test: { root, name: 'load', include: UNDER_LOAD, maxWorkers: 1, sequence: { groupOrder: 1 } },
      },
      {
        extends: true,
        // The others mostly wait for the site's own time-outs to pass, so they run side by side.
        test: {
          root,
          name: 'outages',
          include: ['tests/faults/*.test.ts'],
          exclude: UNDER_LOAD,
          maxWorkers: 3,
          sequence: { groupOrder: 2 },
        },
      },
    ],
  },
});
