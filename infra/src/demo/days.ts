import { toInstant, toWallClock } from '@cairn/contracts';

/** The Pacific date that many days from today. */
export const dayFromNow = (days: number) => toWallClock(Date.now() + days * 86_400_000).slice(0, 10);

export const timeFromNow = (days: number, time = '09:00') =>
  toInstant(`${dayFromNow(days)}T${time}`) as string;
