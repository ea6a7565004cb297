import type { Finding } from '@cairn/contracts';
import { isJobWaiting, type Database } from '@cairn/runtime';
import { findMailbox, type Mailbox, type Site } from './mailbox.store';
import type { Cursors } from './read-mailbox';

/** How far a mailbox has been read, and how that went. New details start afresh. */
interface CheckRow {
  fingerprint: string;
  cursors: Cursors;
  checkedAt: string | null;
  readAt: string | null;
  problem: string | null;
  isSignInRefused: boolean;
}

/** Providers lock an account after many wrong passwords, and it may be the one that sends the alerts. */
const PAUSE_AFTER_REFUSAL_MS = 6 * 3_600_000;

export const allChecks = (database: Database) => database<CheckRow>('content.bounce_checks');

export const findCheck = (database: Database, { fingerprint }: Mailbox) =>
  allChecks(database).where({ fingerprint }).first();

export const saveCheck = (database: Database, { fingerprint }: Mailbox, values: Partial<CheckRow>) =>
  allChecks(database)
    .insert({ ...values, fingerprint, checkedAt: new Date().toISOString() })
    .onConflict('fingerprint')
    .merge();

/** Never two at once, so that a mailbox which hangs keeps no more than one of the workers' turns. */
export async function isBounceCheckDue(site: Site) {
  const mailbox = await findMailbox(site);
  if (!mailbox || (await isJobWaiting(site.database, 'bounces.check'))) return false;
  const check = await findCheck(site.database, mailbox);
  return !check?.isSignInRefused || Date.now() - Date.parse(check.checkedAt ?? '') > PAUSE_AFTER_REFUSAL_MS;
}

/** Reports the workers' last check, and opens no connection. With no mailbox there is nothing to say. */
export async function checkBounces(site: Site): Promise<Finding[]> {
  const mailbox = await findMailbox(site);
  if (!mailbox) return [];
  const { readAt, problem } = (await findCheck(site.database, mailbox)) ?? {};
  const { username, host } = mailbox.login;
  const found = {
    topic: 'bounces',
    detail: `The mailbox of ${username} at ${host} ${readAt ? `was last read at ${readAt}` : 'has not been read'}.`,
  } as const;
  if (!problem) {
    const summary = readAt ? 'Email that comes back is being read.' : 'The mailbox is about to be read.';
    return [{ ...found, state: readAt ? 'ok' : 'unknown', summary }];
  }
  const summary = `Email that comes back is not being read, so dead addresses go unnoticed. ${problem}`;
  const page = `${site.config.publicUrl}/admin/mail`;
  const cure = mailbox.updatedAt
    ? `Check the details under Returned Email, at ${page}.`
    : 'Check IMAP_URL, and percent-encode its user and password: @ is %40.';
  return [{ ...found, state: 'warning', summary, cure }];
}
