import { DAY_MS } from '@cairn/contracts';
import type { ImapFlow, ImapFlowError } from 'imapflow';
import type { Mailbox } from './mailbox.store';
import { looksLikeBounce, TELLING_HEADERS } from './parse-bounce';
import { MAX_BOUNCE_DAYS } from './record-bounce';

/** The last UID that has been dealt with, by folder and its UIDVALIDITY. */
export type Cursors = Record<string, number>;

interface Step {
  folder: string;
  uid: number;
  /** Left out for a step past other mail. */
  candidate?: { source: Buffer; receivedAt: Date };
}

const TIMEOUTS = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 20_000 };
/** For a whole visit. The next one goes on from where this stopped. */
const DEADLINE_MS = 90_000;
const BATCH = 200;
/** The returned mail's headers come before its attachments. */
const MAX_BYTES = 500_000;

/** Its message is for a volunteer, and holds nothing that the server said, which could be the password. */
export class MailboxError extends Error {
  isSignInRefused = false;
}

function explain({ login: { host, port } }: Mailbox, error: ImapFlowError) {
  const { code = '', message, authenticationFailed, serverResponseCode, tlsFailed } = error;
  // A connection that drops while signing in counts as `authenticationFailed` too, and has a code.
  if (authenticationFailed && !code && serverResponseCode !== 'UNAVAILABLE') {
    const advice = `${host} refused the user name or the password. It may need an app password, or IMAP turned on.`;
    return Object.assign(new MailboxError(advice), { isSignInRefused: true });
  }
  const causes: [boolean | undefined, string][] = [
    [code === 'ENOTFOUND', `There is no server named ${host}. Check its spelling.`],
    [
      code === 'ECONNREFUSED',
      `Port ${port} of ${host} is closed. The server may be down, or the port wrong.`,
    ],
    [
      /certificate/i.test(message),
      `The certificate of ${host} cannot be trusted or is for another name, so the password was not sent.`,
    ],
    [
      tlsFailed ?? code.startsWith('ERR_SSL'),
      `Port ${port} of ${host} does not offer that kind of security, so the password was not sent.`,
    ],
  ];
  const cause = causes.find(([applies]) => applies)?.[1];
  return new MailboxError(
    cause ?? `Port ${port} of ${host} does not answer as a mailbox should. It may be down.`,
  );
}

async function* readFolder(client: ImapFlow, path: string, cursors: Cursors): AsyncGenerator<Step> {
  // Read-only, so that the server marks nothing as read.
  const { uidValidity } = await client.mailboxOpen(path, { readOnly: true });
  const folder = `${uidValidity} ${path}`;
  const last = cursors[folder];
  const since = new Date(Date.now() - MAX_BOUNCE_DAYS * DAY_MS);
  const found = await client.search(last ? { uid: `${last + 1}:*` } : { since }, { uid: true });
  if (!found) throw new Error('The search failed');
  // A range that ends in "*" includes the newest mail, even if that is before its start.
  const uids = found.filter((uid) => uid > (last ?? 0)).sort((a, b) => a - b);

  for (let start = 0; start < uids.length; start += BATCH) {
    const batch = uids.slice(start, start + BATCH);
    const mails = await client.fetchAll(
      batch,
      { headers: TELLING_HEADERS, internalDate: true },
      { uid: true },
    );
    for (const { uid, headers, internalDate } of mails.sort((a, b) => a.uid - b.uid)) {
      if (!looksLikeBounce(headers?.toString() ?? '')) continue;
      const [mail] = await client.fetchAll([uid], { source: { maxLength: MAX_BYTES } }, { uid: true });
      const receivedAt = new Date(internalDate ?? Date.now());
      if (mail?.source) yield { folder, uid, candidate: { source: mail.source, receivedAt } };
    }
    // After a lost connection, a fetch answers nothing, as if the mail had been deleted.
    if (!client.usable) throw new Error('The connection was lost');
    yield { folder, uid: Math.max(...batch) };
  }
}

/** Goes through the new mail in the inbox and the spam folder, and changes nothing there. */
export async function* readMailbox(mailbox: Mailbox, cursors: Cursors): AsyncGenerator<Step> {
  const { host, port, security, username } = mailbox.login;
  if (mailbox.password === undefined)
    throw new MailboxError(
      'Its password must be typed again, since the site’s key or its email setup has changed.',
    );
  const imapflow = await import('imapflow');
  const client = new imapflow.ImapFlow({
    ...TIMEOUTS,
    host: host.replace(/^\[|\]$/g, ''),
    port,
    secure: security === 'tls',
    doSTARTTLS: security === 'starttls',
    auth: { user: username, pass: mailbox.password },
    disableAutoIdle: true,
    logger: false,
  });
  // The command that is under way fails too.
  client.on('error', () => undefined);
  const deadline = setTimeout(() => client.close(), DEADLINE_MS);
  try {
    await client.connect();
    const spam = (await client.list()).filter(({ specialUse }) => specialUse === '\\Junk');
    for (const path of ['INBOX', ...spam.map(({ path }) => path)]) yield* readFolder(client, path, cursors);
    await client.logout();
  } catch (error) {
    throw explain(mailbox, error as ImapFlowError);
  } finally {
    clearTimeout(deadline);
    client.close();
  }
}
