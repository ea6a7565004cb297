// Checks what differs from the last commit, or from the one named: npm run check:changed -- main
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { findRelatedTests } from './related-tests.js';

function listFiles(...gitArguments) {
  return execFileSync('git', gitArguments, { encoding: 'utf8' }).split('\0').filter(Boolean);
}

/** Prints a step's output in one piece, since steps run together. Resolves to whether it passed. */
async function run(name, npmArguments) {
  const child = spawn('npm', ['--silent', ...npmArguments], { stdio: ['ignore', 'pipe', 'pipe'] });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  const [code] = await once(child, 'close');
  console.log(`${output}== ${name} ${code === 0 ? 'passed' : 'FAILED'}`);
  return code === 0;
}

const base = process.argv[2] ?? 'HEAD';
const untracked = listFiles('ls-files', '-z', '--others', '--exclude-standard');
const changed = [...listFiles('diff', '-z', '--name-only', '--merge-base', base), ...untracked];
const allTests = [...listFiles('ls-files', '-z'), ...untracked].filter(
  (path) => path.endsWith('.test.ts') && !path.startsWith('tests/faults/') && existsSync(path),
);

const files = changed.filter((path) => existsSync(path));
const code = files.filter((path) => /\.(tsx?|c?js)$/.test(path));
const tests = [...new Set(changed.flatMap((path) => findRelatedTests(path, allTests)))];
if (changed.length === 0) console.log(`Nothing differs from ${base}.`);
for (const path of code.filter((each) => findRelatedTests(each, allTests).length === 0))
  console.log(`No test is run for ${path}.`);

const results = await Promise.all([
  run('types', ['run', 'check:types']),
  files.length === 0 || run('format', ['exec', '--', 'prettier', '--check', '--ignore-unknown', ...files]),
  code.length === 0 || run('lint', ['exec', '--', 'eslint', '--max-warnings=0', ...code]),
  tests.length === 0 || run('tests', ['test', '--', ...tests]),
]);
process.exitCode = results.every(Boolean) ? 0 : 1;
