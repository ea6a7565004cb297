const FIRST_DELAY_MS = 5000;
const LONGEST_DELAY_MS = 300_000;
/** Nothing says when a phone's provider is back, and an alert cannot wait long. */
export const LONGEST_PHONE_DELAY_MS = 30_000;
const GIVE_UP_AFTER_MS = 86_400_000;

/** 5 s, doubling up to 5 minutes. */
export function retryDelay(failures: number) {
  return Math.min(FIRST_DELAY_MS * 2 ** (failures - 1), LONGEST_DELAY_MS);
}

/** After a day of failures, a job must be retried by hand. */
export function shouldGiveUp(firstFailedAt: number) {
  return Date.now() - firstFailedAt >= GIVE_UP_AFTER_MS;
}
