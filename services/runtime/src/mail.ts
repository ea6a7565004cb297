import { join } from 'node:path';
import { safeAccent, type Settings } from '@cairn/contracts';
import { escapeHtml } from './html';

export interface Mailbox {
  name?: string;
  address: string;
}

interface Link {
  label: string;
  url: string;
}

/** A paragraph, a heading, someone's own words, a button or a link. All are plain text; the layout escapes them. */
export type MailBlock = string | { heading: string } | { quote: string } | Link | { link: Link };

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
  /** One of many, so it shares a connection with the others. */
  isBulk?: boolean;
  /** From a sender that knows it, which spares a request for each mail. */
  site?: Pick<Settings, 'name' | 'accentColour'>;
}

/** 'saved' means that no mail server is set, and the mail went to a folder. A refusal is for good. */
export type MailOutcome =
  { state: 'sent' | 'saved' } | { state: 'refused'; reason: string; isAddressWrong: boolean };

/** Throws when trying again may help, which is how a job asks for a retry. */
export type SendMail = (mail: Mail) => Promise<MailOutcome>;

/** Where a mail goes when no mail server is set. */
export const savedMailPath = (dataDir: string, id: string) => join(dataDir, 'mail', `${id}.eml`);

const escaped = (text: string) => escapeHtml(text).replaceAll('\n', '<br>');

function textOf(block: MailBlock): string {
  if (typeof block === 'string') return block;
  if ('heading' in block) return block.heading;
  if ('link' in block) return textOf(block.link);
  return 'quote' in block ? block.quote : `${block.label}:\n${block.url}`;
}

// Mail programs drop style sheets, so each element carries its own.
function htmlOf(block: MailBlock, accent: string) {
  if (typeof block === 'string') return `<p>${escaped(block)}</p>`;
  if ('heading' in block)
    return `<h2 style="margin:28px 0 0;font:bold 22px/1.3 Georgia,serif">${escaped(block.heading)}</h2>`;
  if ('link' in block)
    return `<p><a href="${escaped(block.link.url)}" style="color:#14557f">${escaped(block.link.label)}</a></p>`;
  if ('quote' in block) {
    return `<blockquote style="margin:0;padding:12px 16px;border-left:4px solid #f2b632;background:#fffefb">${escaped(block.quote)}</blockquote>`;
  }
  return `<p><a href="${escaped(block.url)}" style="display:inline-block;padding:12px 20px;border-radius:8px;background:${accent};color:#fff;font-weight:600;text-decoration:none">${escaped(block.label)}</a></p>`;
}

/** The text and HTML parts of a mail from the site. */
export function layOutMail(
  { blocks, footer = [] }: Pick<Mail, 'blocks' | 'footer'>,
  site: { name: string; url: string; accentColour?: string | null },
) {
  const accent = safeAccent(site.accentColour);
  const html = (all: MailBlock[]) => all.map((block) => htmlOf(block, accent)).join('');
  return {
    text: `${[...blocks, ...footer].map(textOf).join('\n\n')}\n\n-- \n${site.name}\n${site.url}\n`,
    html:
      '<!doctype html><html lang="en"><body style="margin:0;background:#faf7f0;color:#1b2420;font:18px/1.5 Arial,sans-serif">' +
      '<div style="max-width:600px;margin:0 auto;padding:24px;overflow-wrap:anywhere">' +
      `<p style="margin-top:0;padding-bottom:12px;border-bottom:3px solid ${accent};color:${accent};font:24px Georgia,serif">${escaped(site.name)}</p>` +
      html(blocks) +
      '<div style="margin-top:28px;border-top:1px solid #d9d3c4;font-size:15px">' +
      html([...footer, { link: { label: site.url, url: site.url } }]) +
      '</div></div></body></html>',
  };
}
