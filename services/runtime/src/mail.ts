import { join } from 'node:path';

export interface Mailbox {
  name?: string;
  address: string;
}

/** A paragraph of ours, someone's own words, or a button. All are plain text; the layout escapes them. */
export type MailBlock = string | { quote: string } | { label: string; url: string };

export interface Mail {
  /** The same on every try, so that a mailbox can tell a repeat from a new message. */
  id: string;
  to: Mailbox;
  replyTo?: Mailbox;
  subject: string;
  blocks: MailBlock[];
}

/** 'saved' means that no mail server is set, and the mail went to a folder. A refusal is for good. */
export type MailOutcome = { state: 'sent' | 'saved' } | { state: 'refused'; reason: string };

/** Throws when trying again may help, which is how a job asks for a retry. */
export type SendMail = (mail: Mail) => Promise<MailOutcome>;

/** Where a mail goes when no mail server is set. */
export const savedMailPath = (dataDir: string, id: string) => join(dataDir, 'mail', `${id}.eml`);

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
const escaped = (text: string) =>
  text.replace(/[&<>"]/g, (mark) => ENTITIES[mark] ?? '').replaceAll('\n', '<br>');

function textOf(block: MailBlock) {
  if (typeof block === 'string') return block;
  return 'quote' in block ? block.quote : `${block.label}:\n${block.url}`;
}

// Mail programs drop style sheets, so each element carries its own.
function htmlOf(block: MailBlock) {
  if (typeof block === 'string') return `<p>${escaped(block)}</p>`;
  if ('quote' in block) {
    return `<blockquote style="margin:0;padding:12px 16px;border-left:4px solid #f2b632;background:#fffefb">${escaped(block.quote)}</blockquote>`;
  }
  return `<p><a href="${escaped(block.url)}" style="display:inline-block;padding:12px 20px;border-radius:8px;background:#1f4d36;color:#fff;font-weight:600;text-decoration:none">${escaped(block.label)}</a></p>`;
}

/** The text and HTML parts of a mail from the site. */
export function layOutMail({ blocks }: Mail, site: { name: string; url: string }) {
  return {
    text: `${blocks.map(textOf).join('\n\n')}\n\n-- \n${site.name}\n${site.url}\n`,
    html:
      '<!doctype html><html lang="en"><body style="margin:0;background:#faf7f0;color:#1b2420;font:18px/1.5 Arial,sans-serif">' +
      '<div style="max-width:600px;margin:0 auto;padding:24px;overflow-wrap:anywhere">' +
      `<p style="margin-top:0;padding-bottom:12px;border-bottom:3px solid #1f4d36;color:#1f4d36;font:24px Georgia,serif">${escaped(site.name)}</p>` +
      blocks.map(htmlOf).join('') +
      `<p style="font-size:15px"><a href="${escaped(site.url)}" style="color:#14557f">${escaped(site.url)}</a></p></div></body></html>`,
  };
}
