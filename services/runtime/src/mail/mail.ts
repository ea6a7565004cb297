import { join } from 'node:path';
import type { Settings } from '@cairn/contracts';
import type { Mailbox } from '../base/config';

interface Link {
  label: string;
  url: string;
}

/** All are plain text, which the layout escapes. A string is a paragraph, and a bare `Link` is a button. */
export type MailBlock =
  | string
  | { heading: string; tone?: 'alert' | 'all-clear' }
  /** A quiet line, such as where and when. */
  | { note: string }
  /** What the board typed. Its web addresses become links, so it must never hold a stranger's words. */
  | { words: string; title?: string }
  | { quote: string; title?: string }
  | { link: Link }
  | Link;

export interface Mail {
  /** The same on every try, so that a mailbox can tell a repeat from a new message. */
  id: string;
  to: Mailbox;
  replyTo?: Mailbox;
  subject: string;
  blocks: MailBlock[];
  /** The small print: why this came, and how to stop it. */
  footer?: MailBlock[];
  attachments?: { filename: string; contentType: string; content: string | Buffer }[];
  /** Where a mail program posts to unsubscribe its reader. */
  unsubscribeUrl?: string;
  /** Someone is watching for the server's answer, so it is tried even while sending is paused. */
  isTest?: boolean;
  /** From a sender that knows it, which spares a request for each mail. */
  site?: Pick<Settings, 'name' | 'accentColour'>;
}

/** 'saved' means that no mail server is set, and the mail went to a folder. A refusal is for good. */
export type MailOutcome =
  { state: 'sent' | 'saved' } | { state: 'refused'; reason: string; isAddressWrong: boolean };

/** Throws when the mail should go later. A job lets that very error through, because its class says when. */
export type SendMail = (mail: Mail) => Promise<MailOutcome>;

/** Where a mail goes when no mail server is set. */
export const savedMailFolder = (dataDir: string) => join(dataDir, 'mail');
export const savedMailPath = (dataDir: string, id: string) => join(savedMailFolder(dataDir), `${id}.eml`);
