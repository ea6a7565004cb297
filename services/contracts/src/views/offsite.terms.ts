import { DAY_MS } from '../base/time';
import { isLoopback } from '../people/mail-settings';
import { formatAge, isOverdue } from './backups.terms';
import type { Finding } from './health';
import type { BackupOutcome, OffsiteStatus } from './offsite';

export const OFFSITE_MONTHS_KEPT = 12;
export const VERIFY_EVERY_MS = 7 * DAY_MS;

/** Site Health, the dashboard and the Backups page all say the same. */
export type BackupStanding = Pick<Finding, 'state' | 'summary'>;

const PAUSES = {
  restored: 'This site was restored from a backup, and may be a trial copy.',
  moved: 'This site’s web address has changed, so it may be a trial copy.',
  'secret-changed': 'The server’s secret key has changed, so the bucket’s saved key cannot be read.',
};

export function describeOffsite({ saved, copies: [latest], upload }: OffsiteStatus): BackupStanding {
  if (!saved) {
    const summary = 'No backup leaves this server. If the server is lost, so are the association’s records.';
    return { state: 'warning', summary };
  }
  if (saved.pause) {
    const summary = `Off-site backups are off. ${PAUSES[saved.pause]} If this is the real site, set them up again.`;
    return { state: 'warning', summary };
  }
  const isHere = isLoopback(new URL(saved.endpoint).hostname);
  const age = latest
    ? `The newest ${isHere ? 'copy' : 'off-site copy'} was made ${formatAge(latest)}.`
    : 'No copy has reached the bucket yet.';
  if (upload?.problem) {
    const state = upload.isPartial ? 'warning' : 'failure';
    return { state, summary: `${upload.problem} ${age}` };
  }
  if (!latest) return { state: 'warning', summary: age };
  if (isOverdue(latest)) return { state: 'failure', summary: `${age} There should be one every night.` };
  if (isHere) {
    const summary = `The bucket’s address is this same server, so no backup is known to have left it. ${age}`;
    return { state: 'warning', summary };
  }
  return { state: 'ok', summary: age };
}

function describeCheck(name: string, outcome: BackupOutcome | null): BackupStanding {
  if (!outcome) return { state: 'unknown', summary: `${name} has not run yet.` };
  const { triedAt, passedAt, problem, isPartial } = outcome;
  const last = passedAt ? `last worked ${formatAge({ createdAt: passedAt })}` : 'has never worked';
  if (problem) return { state: isPartial ? 'warning' : 'failure', summary: `${problem} ${name} ${last}.` };
  return Date.now() - Date.parse(triedAt) > VERIFY_EVERY_MS + 2 * DAY_MS
    ? { state: 'warning', summary: `${name} ${last}. It should run every week.` }
    : { state: 'ok', summary: `${name} ${last}.` };
}

export function describeWeeklyChecks({ saved, restore, checksum }: OffsiteStatus): BackupStanding {
  const checks = [
    describeCheck('The test restore', restore),
    ...(saved && !saved.pause ? [describeCheck('The check of the bucket’s copy', checksum)] : []),
  ];
  const worst = (['failure', 'warning', 'unknown'] as const).find((state) =>
    checks.some((check) => check.state === state),
  );
  return { state: worst ?? 'ok', summary: checks.map(({ summary }) => summary).join(' ') };
}
