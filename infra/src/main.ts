import './startup/tune-v8.js';
import { resolve } from 'node:path';
import { SetupError } from '@cairn/runtime';
import { Argument, Command, Option } from 'commander';
import { PART_NAMES, type PartName } from './commands/serve/parts';
import { loadConfig } from './startup/environment';
import type { MinutesFlags } from './commands/import-minutes';
import type { WordpressFlags } from './commands/import-wordpress';
import type { RestoreFlags } from './commands/restore/restore';

declare const CAIRN_VERSION: string;

// This file is bundled into dist/server/.
const build = { distDir: resolve(__dirname, '..'), version: CAIRN_VERSION };

const program = new Command('cairn')
  .description('The website of a mountain community association. Settings come from the environment or .env.')
  .version(build.version);

program
  .command('start')
  .description('run the whole site in one process')
  .action(async () => (await import('./commands/start')).runSite(loadConfig(), build));

program
  .command('demo')
  .description('run a fictional association, in a data folder of its own')
  .action(async () => (await import('./commands/demo')).runDemo(loadConfig(), build));

program
  .command('serve')
  .description('run one part of the site, of which any number may run')
  .addArgument(new Argument('<part>').choices(PART_NAMES))
  .action(async (part: PartName) =>
    (await import('./commands/serve/serve')).servePart(part, loadConfig(), build),
  );

program
  .command('migrate')
  .description('bring the database up to date, as every start does')
  .action(async () => {
    await (await import('./commands/with-database')).withDatabase(loadConfig(), () => Promise.resolve());
    console.log('The database is up to date.');
  });

const importCommand = program
  .command('import')
  .description('bring in content, with the site running or stopped');

importCommand
  .command('calendar')
  .description('add or update the events of an iCalendar file')
  .argument('<file>', 'an .ics file')
  .option('--time-zone <name>', 'of times whose zone is unclear, such as America/Denver; or skip')
  .option('--duplicates <skip|add>', 'events that seem to be on the calendar already')
  .option('--edited <keep|replace>', 'the board’s edits, where the file changes the same thing')
  .option('--deleted <skip|add>', 'events that the board has deleted')
  .option('--dry-run', 'say what would happen, and change nothing')
  .action(async (file: string, options: { dryRun?: true }) =>
    (await import('./commands/import-calendar')).importCalendarFile(loadConfig(), file, options),
  );

importCommand
  .command('minutes')
  .description('make meetings of old minutes, and list the files whose meeting is unsure')
  .argument('<path>', 'a folder or a ZIP')
  .option('--approved', 'these are approved minutes, which cannot be edited or deleted afterward')
  .option('--no-approved', 'give them no label')
  .addOption(new Option('--visibility <who>', 'who may see them').choices(['public', 'owners', 'board']))
  .option('--dry-run', 'say what would happen, and change nothing')
  .action(async (path: string, flags: MinutesFlags) =>
    (await import('./commands/import-minutes')).importMinutesAt(loadConfig(), path, flags),
  );

importCommand
  .command('wordpress')
  .description('bring in the posts, pages, events and files of a WordPress site')
  .argument('<file>', 'the .xml file from Tools, Export')
  .option('--uploads <folder|zip>', 'the old site’s wp-content/uploads, for its photos and documents')
  .option('--dry-run', 'say what would happen, and change nothing')
  .action(async (file: string, flags: WordpressFlags) =>
    (await import('./commands/import-wordpress')).importWordpressFile(loadConfig(), file, flags),
  );

program
  .command('backup')
  .description('write the database and every stored file to one archive, with the site running or stopped')
  .argument('<file>', 'the .tar.gz to write')
  .action(async (file: string) => (await import('./commands/backup')).backUpTo(loadConfig(), file));

program
  .command('restore')
  .description('check an archive and make the site what it was then, with the site stopped')
  .argument('<source>', 'an archive, an encrypted .age copy, or a bucket as https://ENDPOINT/BUCKET')
  .option('--key-file <file>', 'read the recovery key from a file, instead of asking for it')
  .option('--region <region>', 'the bucket’s region, if its endpoint does not name it')
  .option('--list', 'show the copies in the bucket, and change nothing')
  .option('--replace', 'erase the data that the site has now')
  .action(async (source: string, flags: RestoreFlags) =>
    (await import('./commands/restore/restore')).restoreFrom(loadConfig(), source, flags),
  );

program
  .command('doctor')
  .description('check everything that the site needs, running or stopped, and say how to mend it')
  .action(async () => (await import('./commands/doctor/doctor')).runDoctor(loadConfig()));

const user = program
  .command('user')
  .description('get back in when nobody can sign in, with the site running or stopped')
  .showHelpAfterError();

user
  .command('list')
  .description('show every account')
  .action(async () => (await import('./commands/user')).listUsers(loadConfig()));

user
  .command('add')
  .description('make an account, and print a link for choosing its password')
  .arguments('<email> <first-name> <last-name>')
  .option('--role <role>', 'board-member (the default), president, treasurer, secretary or volunteer')
  .option('--access <access>', 'admin (the default), board, editor or alerts')
  .action(async (email: string, firstName: string, lastName: string, options: object) =>
    (await import('./commands/user')).addUser(loadConfig(), { email, firstName, lastName, ...options }),
  );

user
  .command('reset')
  .description('print a link for choosing a new password, and clear the account’s second step')
  .argument('<email>')
  .action(async (email: string) => (await import('./commands/user')).resetUser(loadConfig(), email));

program.parseAsync().then(
  () => process.exit(0),
  (error: unknown) => {
    console.error(error instanceof SetupError ? error.message : error);
    process.exit(1);
  },
);
