import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const LATER_VERSION = '99.0.0';
/** The later version's one migration adds this to the title of each announcement. */
export const MIGRATED = ', migrated';

/** A git repository of this checkout as it stands, with no build, a new number and one more migration. */
export function makeLaterVersion(repository) {
  const files = execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  for (const file of String(files).split('\0').filter(existsSync)) cpSync(file, join(repository, file));

  execFileSync('npm', ['pkg', 'set', `version=${LATER_VERSION}`], { cwd: repository });
  writeFileSync(
    join(repository, 'services/content/src/migrations/999-later.ts'),
    `export const later = "update content.announcements set title = title || '${MIGRATED}'";`,
  );

  const git = (...words) => execFileSync('git', words, { cwd: repository });
  git('init', '--quiet');
  git('add', '--all');
  git('-c', 'user.name=CI', '-c', 'user.email=ci@example.org', 'commit', '--no-gpg-sign', '-qm', 'Later');
  return `git+file://${repository}`;
}
