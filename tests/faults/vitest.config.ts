import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  root: fileURLToPath(new URL('../..', import.meta.url)),
  test: {
    include: ['tests/faults/*.test.ts'],
    // These tests hold the site to its deadlines, so they do not compete with each other for the machine.
    fileParallelism: false,
    env: { AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true' },
    testTimeout: 120_000,
    // A fresh machine installs its servers in the first hook.
    hookTimeout: 600_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
