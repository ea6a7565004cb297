import { createHmac } from 'node:crypto';
import { unescape } from 'node:querystring';
import {
  badInput,
  findMailProvider,
  isLoopback,
  type BounceMailboxFields,
  type ImapLogin,
} from '@cairn/contracts';
import {
  decryptPassword,
  encryptPassword,
  findMailServer,
  refuseStale,
  type CarryOver,
  type Config,
  type Database,
  type StoredRow,
  type Table,
  type Writer,
} from '@cairn/runtime';

export interface Site {
  config: Config & { secret: string };
  database: Database;
}

/** With no password of its own, it uses that of the account that sends. */
type MailboxRow = ImapLogin & StoredRow & { encryptedPassword: string | null };

/** At most one row. */
const bounceMailbox: Table<MailboxRow> = {
  name: 'content.bounce_mailbox',
  kind: 'bounce-mailbox',
  notFound: 'No mailbox is set',
  isPublic: () => false,
  isNeverShown: true,
  holdsPersonalDetails: true,
};

export interface Mailbox {
  login: ImapLogin;
  /** Undefined if it can no longer be had. */
  password?: string;
  /** Null for IMAP_URL. */
  updatedAt: string | null;
  /** Changes with any detail, the password included. */
  fingerprint: string;
}

const findRow = (database: Database) => database<MailboxRow>(bounceMailbox.name).first();

const toLogin = ({ username, host, port, security }: ImapLogin) => ({ username, host, port, security });

/** The mailbox of the account that sends, going by its provider or by the usual names of servers. */
export async function findSendingAccount({ config, database }: Site) {
  const server = await findMailServer(config, database);
  if (!server) return undefined;
  const { hostname, username, password } = new URL(server.url);
  const provider = findMailProvider(hostname);
  const host = provider ? provider.imapHost : hostname.replace(/^smtp\.(?=.+\.)/, 'imap.');
  const login: ImapLogin | null =
    host && password ? { username: unescape(username), host, port: 993, security: 'tls' } : null;
  return { fromAddress: server.from.address, login, password: unescape(password) };
}

/** The sending password goes only to that account's own mailbox, never to a server that someone has typed. */
async function borrowPassword(site: Site, { host, username }: ImapLogin) {
  const account = await findSendingAccount(site);
  return account?.login?.host === host && account.login.username === username ? account.password : undefined;
}

function parseUrl(url: string) {
  const { protocol, hostname, port, username, password } = new URL(url);
  const security = protocol === 'imaps:' ? 'tls' : isLoopback(hostname) ? 'none' : 'starttls';
  const usualPort = security === 'tls' ? 993 : 143;
  const login = {
    username: unescape(username),
    host: hostname,
    port: Number(port || usualPort),
    security,
  } as const;
  return { login, password: unescape(password), updatedAt: null };
}

async function findSaved(site: Site) {
  const row = await findRow(site.database);
  if (!row) return undefined;
  const { encryptedPassword, updatedAt } = row;
  const password = encryptedPassword
    ? decryptPassword(site.config.secret, { ...row, encryptedPassword })
    : await borrowPassword(site, row);
  return { login: toLogin(row), password, updatedAt };
}

/** IMAP_URL wins over the saved details. The demo reads no mailbox. */
export async function findMailbox(site: Site): Promise<Mailbox | undefined> {
  const { isDemo, imapUrl, secret } = site.config;
  if (isDemo) return undefined;
  const mailbox = imapUrl ? parseUrl(imapUrl) : await findSaved(site);
  if (!mailbox) return undefined;
  const details = JSON.stringify(['mailbox', mailbox.login, mailbox.password]);
  return { ...mailbox, fingerprint: createHmac('sha256', secret).update(details).digest('hex') };
}

async function lockRow(transaction: Database) {
  await transaction.raw('lock table ?? in exclusive mode', [bounceMailbox.name]);
  return findRow(transaction);
}

export async function saveMailbox(writer: Writer, config: Site['config'], fields: BounceMailboxFields) {
  const { transaction } = writer;
  const login = toLogin(fields);
  const saved = await lockRow(transaction);
  if (saved) refuseStale(saved, fields.updatedAt);
  const kept =
    saved?.encryptedPassword &&
    decryptPassword(config.secret, { ...login, encryptedPassword: saved.encryptedPassword });
  const password = fields.password ?? kept;
  if (!password && !(await borrowPassword({ config, database: transaction }, login)))
    throw badInput({ password: 'Type the password for this mailbox' });
  const set = {
    ...login,
    encryptedPassword: password ? encryptPassword(config.secret, login, password) : null,
  };
  await (saved
    ? writer.update(bounceMailbox, { where: { id: saved.id }, set })
    : writer.create(bounceMailbox, set));
}

export async function removeMailbox({ transaction, erase }: Writer) {
  const saved = await lockRow(transaction);
  if (saved) await erase(bounceMailbox, { id: saved.id });
}

/** A restore must not bring back a mailbox that was removed or replaced, or a password that was changed. */
export const carryOverBounceMailbox: CarryOver = async (replaced) => {
  const current = await findRow(replaced);
  const wasEverSet =
    current ??
    (await replaced('runtime.history').where({ kind: bounceMailbox.kind }).first<object | undefined>('id'));

  return async ({ transaction }) => {
    if (wasEverSet) await transaction(bounceMailbox.name).delete();
    if (current) await transaction(bounceMailbox.name).insert(current);
    return [];
  };
};
