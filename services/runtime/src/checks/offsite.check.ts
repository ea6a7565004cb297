import { describeOffsite, describeWeeklyChecks, type OffsiteStatus } from '@cairn/contracts';
import { check, UNKNOWN, type Conclusion } from './check';

function evaluateCopies(status: OffsiteStatus): Conclusion {
  const { saved, upload, copies } = status;
  const standing = describeOffsite(status);
  const detail = [standing.summary, copies[0] && `It is ${copies[0].key}.`, upload?.detail];
  const cure =
    saved && !saved.pause && (upload?.problem || !copies[0] || standing.state === 'failure')
      ? 'The site tries each hour, and "Back Up Now" tries at once. If the bucket or its key has changed, set it up again at /admin/backups.'
      : 'An administrator can set up a bucket on another machine at /admin/backups.';
  return { ...standing, detail: detail.filter(Boolean).join(' '), ...(standing.state !== 'ok' && { cure }) };
}

function evaluateChecks(status: OffsiteStatus): Conclusion {
  const standing = describeWeeklyChecks(status);
  const detail = [standing.summary, status.restore?.detail, status.checksum?.detail]
    .filter(Boolean)
    .join(' ');
  const cure = 'Once the cause is gone, choose "Back Up Now" and then "Check Now" at /admin/backups.';
  return { ...standing, detail, ...(['warning', 'failure'].includes(standing.state) && { cure }) };
}

export const checkOffsite = (reading: Promise<OffsiteStatus>) =>
  Promise.all([
    check('offsite', UNKNOWN, () => reading.then(evaluateCopies)),
    check('restore', UNKNOWN, () => reading.then(evaluateChecks)),
  ]);
