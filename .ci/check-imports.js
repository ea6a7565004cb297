// Checks the folders named as arguments against the rules in imports.cjs, and for cycles between folders.
import { cruise, format } from 'dependency-cruiser';
import { findFolderCycles } from './folder-cycles.js';
import rules from './imports.cjs';

const { options, ...ruleSet } = rules;
const { enhancedResolveOptions } = options;
const { output: result } = await cruise(
  process.argv.slice(2),
  { ...options, ruleSet, validate: true },
  enhancedResolveOptions,
);
const report = await format(result, { outputType: 'err' });
console.log(report.output.trim());

// A test may import what it likes, and nothing imports a test.
const imports = result.modules
  .filter(({ source }) => !source.endsWith('.test.ts'))
  .flatMap(({ source, dependencies }) =>
    dependencies.map(({ resolved }) => ({ from: source, to: resolved })),
  );
const cycles = findFolderCycles(imports);
for (const cycle of cycles) {
  console.log('\n  error no-folder-cycles:');
  for (const { from, to } of cycle) console.log(`      ${from} → ${to}`);
}

process.exitCode = report.exitCode > 0 || cycles.length > 0 ? 1 : 0;
