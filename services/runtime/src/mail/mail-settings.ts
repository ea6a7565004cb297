import { createHmac } from 'node:crypto';
import type { SavedMailSettings } from '@cairn/contracts';
import { decrypt, encrypt } from '../base/cipher';
import type { Config, Mailbox } from '../base/config';
import type { Database } from '../database/database';
import type { StoredRow, Table } from '../database/table';

type Login = Pick<SavedMailSettings, 'host' | 'port' | 'security' | 'username'>;
export type MailDetails = Login & { fromAddress: string; encryptedPassword: string };
export type MailSettingsRow = MailDetails & StoredRow & { isOn: boolean };

/** At most one row: the details that the board entered, once they have passed their test. */
export const mailSettings: Table<MailSettingsRow> = {
  name: 'runtime.mail_settings',
  kind: 'mail-settings',
  notFound: 'Email is not set up',
  isPublic: () => false,
  isNeverShown: true,
  holdsPersonalDetails: true,
};

/** Where mail goes, from SMTP_URL or from the saved details. */
export interface MailServer {
  source: 'environment' | 'saved';
  /** As SMTP_URL, password included. */
  url: string;
  from: Mailbox;
  /** The details were saved under another SECRET, so nothing may be sent with them. */
  isPasswordLost?: boolean;
}

export const PASSWORD_LOST = 'The saved password cannot be read, because the site’s SECRET has changed';

// The key covers the login, so a password cannot be decrypted for any server but the one that it was typed for.
const deriveKey = (secret: string, { host, port, security, username }: Login) =>
  createHmac('sha256', secret)
    .update(JSON.stringify(['mail password', host, port, security, username]))
    .digest();

export const encryptPassword = (secret: string, login: Login, password: string) =>
  encrypt(deriveKey(secret, login), password).toString('base64');

/** Undefined if it was encrypted for another login or under another secret. */
export function decryptPassword(secret: string, details: Omit<MailDetails, 'fromAddress'>) {
  try {
    return decrypt(deriveKey(secret, details), Buffer.from(details.encryptedPassword, 'base64')) as string;
  } catch {
    return undefined;
  }
}

export function toMailServer(secret: string, details: MailDetails): MailServer {
  const { host, port, security, username, fromAddress } = details;
  const password = decryptPassword(secret, details);
  const login =
    username && password ? `${encodeURIComponent(username)}:${encodeURIComponent(password)}@` : '';
  // nodemailer asks DNS even for localhost, and an unencrypted connection must not leave this machine.
  const address = `${login}${security === 'none' && host === 'localhost' ? '127.0.0.1' : host}:${port}`;
  const url = {
    tls: `smtps://${address}`,
    starttls: `smtp://${address}?requireTLS=true`,
    none: `smtp://${address}?ignoreTLS=true`,
  }[security];
  return { source: 'saved', url, from: { address: fromAddress }, isPasswordLost: password === undefined };
}

export const findMailSettings = (database: Database) => database<MailSettingsRow>(mailSettings.name).first();

export const findEnvironmentServer = ({ smtpUrl, mailFrom }: Config): MailServer | undefined =>
  smtpUrl ? { source: 'environment', url: smtpUrl, from: mailFrom } : undefined;

/** Read for each use, so that new details reach every process at once. Undefined while mail is only saved. */
export async function findMailServer(config: Config & { secret: string }, database: Database) {
  if (config.smtpUrl ?? config.isDemo) return findEnvironmentServer(config);
  const saved = await findMailSettings(database);
  return saved?.isOn ? toMailServer(config.secret, saved) : undefined;
}
