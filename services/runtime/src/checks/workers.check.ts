import type { Backlog } from '@cairn/contracts';
import { check, pluralize, UNKNOWN, type Verdict } from './check';
import { queryRedis } from './redis.check';

/** Every worker refreshes this Redis key. It is the only sign of life from an idle worker. */
export const WORKERS_HEARTBEAT = { key: 'workers:pulse', everyMs: 5000, lastsMs: 15_000 };
const LONGEST_WAIT_SECONDS = 600;

const STOPPED: Verdict = {
  state: 'failure',
  summary: 'Email and backups have stopped. Nothing is lost: they carry on once this is mended.',
  cure: 'Restart Cairn or, when the parts run apart, start "cairn serve workers".',
};
const GAVE_UP: Verdict = {
  state: 'warning',
  summary: 'Some work failed for a whole day, and is waiting for someone to try it again.',
  cure: 'Mend the cause, which the log and Site Health give, then press Try Again on Site Health.',
};
const HELD: Verdict = {
  state: 'warning',
  summary: 'Some email was held back when the site was restored, because it may already have gone out.',
  cure: 'If it should still go, press Try Again on Site Health. If not, leave it: this warning ends in a week.',
};
const FAILING: Verdict = {
  state: 'warning',
  summary: 'Some work has not succeeded yet. The site keeps trying for a day.',
  cure: 'Search the log for "A job failed", which gives the reason.',
};
const SLOW: Verdict = {
  state: 'warning',
  summary: 'Some work has been waiting for a while, so email may be late.',
  cure: 'If it does not clear, restart the workers or add more.',
};
const OK: Verdict = { state: 'ok', summary: 'Email, backups and tidying up are being seen to.' };

function evaluate({ givenUp, held, failing, oldestSeconds }: Backlog) {
  if (givenUp > 0) return GAVE_UP;
  if (failing > 0) return FAILING;
  if (oldestSeconds > LONGEST_WAIT_SECONDS) return SLOW;
  return held > 0 ? HELD : OK;
}

export const checkWorkers = (redisUrl: string, readBacklog: () => Promise<Backlog>) =>
  check('workers', UNKNOWN, async () => {
    const [isAlive, backlog] = await Promise.all([
      queryRedis(redisUrl, (redis) => redis.exists(WORKERS_HEARTBEAT.key)),
      readBacklog(),
    ]);
    const { waiting, failing, givenUp } = backlog;
    const jobs = `${pluralize(waiting, 'job')} waiting, ${failing} failing, ${givenUp} given up.`;
    return isAlive
      ? { ...evaluate(backlog), detail: `Running, with ${jobs}` }
      : {
          ...STOPPED,
          detail: `No worker has been heard from for ${WORKERS_HEARTBEAT.lastsMs / 1000} seconds. ${jobs}`,
        };
  });
