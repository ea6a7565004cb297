import type { Backup } from './backups';
import { DAY_MS } from '../base/time';

export const BACKUPS_KEPT = 7;

/** Tolerates one missed night. */
export const isOverdue = ({ createdAt }: Pick<Backup, 'createdAt'>, now = Date.now()) =>
  now - Date.parse(createdAt) > 2 * DAY_MS;

export function formatAge({ createdAt }: Pick<Backup, 'createdAt'>, now = Date.now()) {
  const hours = Math.floor((now - Date.parse(createdAt)) / 3_600_000);
  if (hours < 1) return 'less than an hour ago';
  if (hours < 48) return hours === 1 ? 'an hour ago' : `${hours} hours ago`;
  return `${Math.floor(hours / 24)} days ago`;
}
