import { text } from 'node:stream/consumers';
import type { Runtime } from '@cairn/runtime';

/** The routes use the current time, so timestamps are backdated afterward. */
export function backdate(
  { database }: Runtime,
  table: string,
  id: string,
  createdAt: string,
  updatedAt = createdAt,
) {
  return database(`content.${table}`).where({ id }).update({ createdAt, updatedAt });
}

/** Sends bytes to an upload address, as a browser would. */
export async function sendTo({ services }: Runtime, uploadURL: string, bytes: Buffer | string) {
  const { pathname, search } = new URL(uploadURL);
  await text(await services.open({ method: 'PUT', url: pathname + search, body: bytes }, {}));
}
