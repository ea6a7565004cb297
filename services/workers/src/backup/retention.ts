import { BACKUPS_KEPT, toLocalDate, type Backup } from '@cairn/contracts';

type Dated = Pick<Backup, 'createdAt' | 'isComplete'>;

/** A night's backup falls due at 3 in the morning, local time. */
export const toBackupNight = (time: number) => toLocalDate(time - 3 * 3_600_000);

/** One that a wrong clock dated in the future is not the newest. Takes them newest first. */
export const findNewest = <Item extends Dated>(backups: Item[]) =>
  backups.find(({ createdAt }) => Date.parse(createdAt) <= Date.now());

/**
 * Retention counts nights and months that have a backup, not age, so that neither failed nights nor "Back Up Now" evict
 * good ones. Keeps each night's first and last, each month's first complete one, and always the newest complete one.
 * Takes them newest first.
 */
export function listExpired<Item extends Dated>(backups: Item[], monthsKept = 0) {
  const nights = backups.map(({ createdAt }) => toBackupNight(Date.parse(createdAt)));
  const months = backups.map(({ isComplete }, index) => isComplete && nights[index]?.slice(0, 7));
  const kept = [
    ...[...new Set(nights)]
      .slice(0, BACKUPS_KEPT)
      .flatMap((night) => [nights.indexOf(night), nights.lastIndexOf(night)]),
    ...[...new Set(months.filter(Boolean))].slice(0, monthsKept).map((month) => months.lastIndexOf(month)),
    backups.findIndex(({ isComplete }) => isComplete),
  ];
  return backups.filter((_, index) => !kept.includes(index));
}
