import { access, constants, stat } from 'node:fs/promises';
import { styleText } from 'node:util';
import type { Finding } from '@cairn/contracts';
import { SetupError, type Config } from '@cairn/runtime';
import { createTeardown } from '../../startup/teardown';
import { examine } from './examine';

const NAMES: Record<Finding['topic'], string> = {
  services: 'Site',
  database: 'Database',
  redis: 'Redis',
  storage: 'Storage',
  mail: 'Mail',
  'mail-domain': 'SPF/DMARC',
  bounces: 'Bounces',
  address: 'PUBLIC_URL',
  workers: 'Workers',
  backup: 'Backup',
  offsite: 'Off-site',
  restore: 'Restore',
  scans: 'Scans',
};

const MARKS = {
  ok: ['green', 'ok'],
  warning: ['yellow', 'warning'],
  failure: ['red', 'FAILED'],
  unknown: ['gray', 'skipped'],
} as const;

function formatFinding({ topic, state, detail, cure, steps = [] }: Finding) {
  const [color, word] = MARKS[state];
  const mark = process.stdout.isTTY ? styleText(color, word.padEnd(8)) : word.padEnd(8);
  return [
    `${mark} ${NAMES[topic].padEnd(11)} ${detail}`,
    ...[
      ...(cure ? [`To mend: ${cure}`] : []),
      ...steps.flatMap(({ text, record }) =>
        record ? [text, `  ${record.name} TXT "${record.value}"`] : text,
      ),
    ].map((line) => ' '.repeat(21) + line),
  ];
}

/** Another user would see too little, and root would leave files that the site cannot open. */
async function requireOwner(dataDir: string) {
  const { uid } = (await stat(dataDir).catch(() => undefined)) ?? {};
  if (uid === undefined || uid === process.geteuid?.()) return;
  const mayEnter = await access(dataDir, constants.R_OK | constants.X_OK).then(
    () => true,
    () => false,
  );
  if (!mayEnter || process.geteuid?.() === 0) {
    throw new SetupError(
      `${dataDir} belongs to another user. Run this as that user: sudo -u '#${uid}' cairn doctor`,
    );
  }
}

export async function runDoctor(config: Config) {
  await requireOwner(config.dataDir);
  const teardown = createTeardown();
  const findings = await examine(config, teardown.add).finally(teardown.run);
  console.log(findings.flatMap(formatFinding).join('\n'));

  const failed = findings.filter(({ state }) => state === 'failure').map(({ topic }) => NAMES[topic]);
  if (failed.length > 0) throw new SetupError(`\nFailed: ${failed.join(', ')}.`);
  console.log('\nNothing has failed.');
}
