import { join } from 'node:path';
import type { Settings, TextFormat } from '@cairn/contracts';
import type { Mailbox } from '../base/config';
import type { MailServer } from './mail-settings';

interface Link {
  label: string;
  url: string;
}

/** All but `markdown` are plain text, which the layout escapes. A string is a paragraph, and a bare `Link` is a button. */
export type MailBlock =
  | string
  | { heading: string; tone?: 'alert' | 'all-clear' }
  /** A muted line, such as a place and time. */
  | { note: string }
  /** Text by the board. URLs become links, so it must never hold untrusted text. */
  | { words: string; title?: string }
  | { markdown: string }
  | { quote: string; title?: string }
  /** An address as a picture, for another phone to scan. The text part leaves it out. */
  | { qrCode: string; caption: string }
  | { link: Link }
  | Link;

/** A record's long text. */
export const toTextBlock = (text: string, format?: TextFormat): MailBlock =>
  format === 'markdown' ? { markdown: text } : { words: text };

export interface Mail {
  /** The same on every retry, so that a mailbox can detect duplicates. */
  id: string;
  /** How often it has bounced. Sent again after that, it is a new mail and no duplicate. */
  bounceCount?: number;
  to: Mailbox;
  replyTo?: Mailbox;
  subject: string;
  blocks: MailBlock[];
  /** The small print: why this came, and how to stop it. */
  footer?: MailBlock[];
  attachments?: { filename: string; contentType: string; content: string | Buffer }[];
  /** Where a mail program posts to unsubscribe its reader. */
  unsubscribeUrl?: string;
  /** Attempted even while sending is paused, since someone is waiting for the result. */
  isTest?: boolean;
  /** Details to test, in place of those in use. Their failure pauses nothing. */
  via?: MailServer;
  /** If given, saves a settings request per mail. */
  site?: Pick<Settings, 'name' | 'accentColour'>;
}

/** 'saved' means that no mail server is set, and the mail went to a folder. A refusal is permanent. */
export type MailOutcome =
  { state: 'sent' | 'saved' } | { state: 'refused'; reason: string; isAddressWrong: boolean };

/** Throws when the mail should be retried. Jobs must rethrow the same error: its class decides when. */
export type SendMail = (mail: Mail) => Promise<MailOutcome>;

/** Where a mail goes when no mail server is set. */
export const savedMailFolder = (dataDir: string) => join(dataDir, 'mail');
export const savedMailPath = (dataDir: string, id: string) => join(savedMailFolder(dataDir), `${id}.eml`);
