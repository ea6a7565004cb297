import { execFile } from 'node:child_process';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';

const CHECK = fileURLToPath(new URL('../.ci/check-imports.js', import.meta.url));
const CONTENT = 'services/content/src';

/** Runs the check on a project that has nothing but these imports. */
async function check(imports: [from: string, to: string][]) {
  const cwd = await mkdtemp(join(tmpdir(), 'cairn-imports-'));
  onTestFinished(() => rm(cwd, { recursive: true }));
  for (const file of new Set(imports.flat())) {
    const targets = imports.filter(([from]) => from === file).map(([, to]) => relative(dirname(file), to));
    await mkdir(join(cwd, dirname(file)), { recursive: true });
    await writeFile(join(cwd, file), targets.map((target) => `import './${target}';\n`).join(''));
  }
  return promisify(execFile)(process.execPath, [CHECK, '.'], { cwd }).then(
    ({ stdout }) => ({ code: 0, stdout }),
    (failure: { code: number; stdout: string }) => failure,
  );
}

test('a new feature may import its own domain, and the index of a lower one', async () => {
  const { code } = await check([
    [`${CONTENT}/index.ts`, `${CONTENT}/governance/index.ts`],
    [`${CONTENT}/governance/index.ts`, `${CONTENT}/governance/votes/votes.ts`],
    [`${CONTENT}/governance/votes/votes.ts`, `${CONTENT}/governance/elections/election.ts`],
    [`${CONTENT}/governance/votes/votes.ts`, `${CONTENT}/people/index.ts`],
    [`${CONTENT}/people/lots/lots.test.ts`, `${CONTENT}/governance/votes/votes.ts`],
    ['mfe-admin/src/governance/votes/page.ts', 'mfe-admin/src/people/lots/field.ts'],
  ]);
  expect(code).toBe(0);
});

test('an import that goes upward, past an index or outside the domains is named', async () => {
  const upward = 'domains-import-only-downward';
  const broken = [
    [upward, `${CONTENT}/people/lots/lots.ts`, `${CONTENT}/governance/index.ts`],
    [upward, `${CONTENT}/views/bin/bin.ts`, `${CONTENT}/domains.ts`],
    [upward, 'services/contracts/src/base/fields.ts', 'services/contracts/src/core/settings.ts'],
    [upward, 'mfe-public/src/calendar/events/page.ts', 'mfe-public/src/record/minutes/link.ts'],
    [upward, 'mfe-admin/src/core/frame/menu.ts', 'mfe-admin/src/views/bin/page.ts'],
    ['a-domain-is-imported-through-its-index', `${CONTENT}/record/a/a.ts`, `${CONTENT}/core/b/b.ts`],
    ['a-domain-is-imported-through-its-index', `${CONTENT}/jobs.ts`, `${CONTENT}/core/b/b.ts`],
    ['every-feature-is-in-a-domain', 'mfe-admin/src/routes.ts', 'mfe-admin/src/trails/page.ts'],
  ] as const;
  const { code, stdout } = await check(broken.map(([, from, to]) => [from, to]));
  expect(code).toBe(1);
  for (const [rule, from, to] of broken) expect(stdout).toContain(`${rule}: ${from} → ${to}`);
});

test('a cycle between folders is named, though no file is in one', async () => {
  const imports: [string, string][] = [
    ['gateway/siblings/a/one.ts', 'gateway/siblings/b/two.ts'],
    ['gateway/siblings/b/one.ts', 'gateway/siblings/a/two.ts'],
    ['gateway/parent/one.ts', 'gateway/parent/child/two.ts'],
    ['gateway/parent/child/one.ts', 'gateway/parent/two.ts'],
    ['gateway/ring/a/one.ts', 'gateway/ring/b/inner/two.ts'],
    ['gateway/ring/b/one.ts', 'gateway/ring/c/two.ts'],
    ['gateway/ring/c/inner/one.ts', 'gateway/ring/a/two.ts'],
  ];
  const { code, stdout } = await check(imports);
  expect(code).toBe(1);
  expect(stdout.match(/no-folder-cycles/g)).toHaveLength(3);
  for (const [from, to] of imports) expect(stdout).toContain(`${from} → ${to}`);
});
