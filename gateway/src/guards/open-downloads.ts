import { ApiError, type Route } from '@cairn/contracts';
import type { Visit } from './visit';
import { findNetwork } from './networks';

/** Enforces a route's `openPerAddress`, so that one address cannot take every download slot. */
export function createDownloadLimit() {
  const open = new Map<string, number>();

  function count(holder: string, change: number) {
    const total = (open.get(holder) ?? 0) + change;
    if (total > 0) open.set(holder, total);
    else open.delete(holder);
  }

  return function limitDownloads(key: string, { openPerAddress }: Route, { request, response }: Visit) {
    // A response that has already closed would never release its slot.
    if (!openPerAddress || response.destroyed) return;
    const holder = `${key} ${findNetwork(request)}`;
    if ((open.get(holder) ?? 0) >= openPerAddress)
      throw new ApiError(429, 'This is already being downloaded from here. Let that finish, or cancel it.');
    count(holder, 1);
    response.once('close', () => count(holder, -1));
  };
}
