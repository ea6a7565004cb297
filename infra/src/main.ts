import { resolve } from 'node:path';
import { SetupError } from '@cairn/runtime';
import { Command } from 'commander';
import { loadConfig } from './environment';
import { runSite } from './run-site';

declare const CAIRN_VERSION: string;

// This file is bundled into dist/server/.
const build = { distDir: resolve(__dirname, '..'), version: CAIRN_VERSION };

const program = new Command('cairn')
  .description('The website of a mountain community association. Settings come from the environment or .env.')
  .version(build.version);

program
  .command('start')
  .description('run the whole site in one process')
  .action(() => runSite(loadConfig(), build));

program
  .command('demo')
  .description('run a fictional association, in a data folder of its own')
  .action(async () => (await import('./demo/demo')).runDemo(loadConfig(), build));

program
  .command('import')
  .description('bring in content from a file, with the site running or stopped')
  .command('calendar')
  .description('add or update the events of an iCalendar file')
  .argument('<file>', 'an .ics file')
  .option('--dry-run', 'say what would happen, and change nothing')
  .action(async (file: string, { dryRun }: { dryRun?: true }) =>
    (await import('./import-calendar')).importCalendarFile(loadConfig(), file, dryRun),
  );

program.parseAsync().then(
  () => process.exit(0),
  (error: unknown) => {
    console.error(error instanceof SetupError ? error.message : error);
    process.exit(1);
  },
);
