import { safeAccent, withLinks } from '@cairn/contracts';
import { parseMarkdown, toText } from '@cairn/contracts/markdown';
import { escapeHtml } from '../base/html';
import type { Mail, MailBlock } from './mail';
import { renderMailMarkdown } from './mail-markdown';

/** A mail has at most one QR code. */
export const QR_CODE_CID = 'qr-code@cairn';

const MUTED = '#505c55';
const RULE = '1px solid #ded7c6';
/** As on the status page, whatever the accent. */
const TONES = {
  alert: 'border-left:6px solid;background:#fbe9e5;color:#a8261c',
  'all-clear': 'border-left:6px solid;background:#e2ece2;color:#1f4d36',
};

/** "7:00 PM PST" stays on one line. */
const TIME = /\d [AP]M( [A-Z]{1,2}[SD]T| GMT)?\b/g;

const formatText = (text: string) =>
  escapeHtml(text)
    .replaceAll('\n', '<br>')
    .replace(TIME, (time) => time.replaceAll(' ', '&nbsp;'));

// Mail programs drop style sheets, so each element carries its own.
const styled = (tag: string, style: string, html: string) => `<${tag} style="${style}">${html}</${tag}>`;
const paragraph = (html: string, style = '') => styled('p', `margin:0 0 16px;${style}`, html);
const anchor = (url: string, label = url, style = 'color:#14557f') =>
  `<a href="${formatText(url)}" style="${style}">${formatText(label)}</a>`;
const titleLine = (title?: string) => (title ? `<b>${formatText(title)}</b><br>` : '');

const linkify = (text: string) =>
  withLinks(text, (url) => ({ url }))
    .map((part) => (typeof part === 'string' ? formatText(part) : anchor(part.url)))
    .join('');

type Heading = Extract<MailBlock, { heading: string }>;
const isHeading = (block?: MailBlock): block is Heading => typeof block === 'object' && 'heading' in block;

function renderTitle({ heading, tone }: Heading) {
  const sign = tone ? `padding:16px;${TONES[tone]}` : '';
  return styled('h1', `margin:0 0 16px;font:bold 26px/1.25 Georgia,serif;${sign}`, formatText(heading));
}

function renderText(block: MailBlock, siteUrl: string): string {
  if (typeof block === 'string') return block;
  if ('markdown' in block) return toText(parseMarkdown(block.markdown), siteUrl);
  if ('qrCode' in block) return '';
  if ('heading' in block) return block.heading;
  if ('note' in block) return block.note;
  if ('link' in block) return renderText(block.link, siteUrl);
  if ('url' in block) return `${block.label}:\n${block.url}`;
  return [block.title, 'quote' in block ? block.quote : block.words].filter(Boolean).join('\n');
}

function renderHtml(block: MailBlock, accent: string, renderMarkdown: (markdown: string) => string) {
  if (typeof block === 'string') return paragraph(formatText(block));
  if ('markdown' in block) return renderMarkdown(block.markdown);
  if ('qrCode' in block)
    return paragraph(
      `${formatText(block.caption)}<br><img src="cid:${QR_CODE_CID}" alt="QR code" width="220" height="220">`,
    );
  if ('note' in block) return paragraph(formatText(block.note), `color:${MUTED};font-size:16px`);
  if ('link' in block) return paragraph(anchor(block.link.url, block.link.label));
  if ('words' in block) return paragraph(titleLine(block.title) + linkify(block.words));
  if ('heading' in block) {
    const style = `margin:24px 0 12px;padding-top:24px;border-top:${RULE};font:bold 21px/1.3 Georgia,serif`;
    return styled('h2', style, formatText(block.heading));
  }
  if ('quote' in block) {
    const style = 'margin:0 0 16px;padding:12px 16px;border-left:5px solid #f2b632;background:#f1ecdf';
    return styled('blockquote', style, titleLine(block.title) + formatText(block.quote));
  }
  const button = `display:inline-block;padding:11px 20px;border-radius:8px;background:${accent};color:#fff;font-weight:bold;text-decoration:none`;
  return styled('p', 'margin:24px 0', anchor(block.url, block.label, button));
}

/** The text and HTML parts of a mail. Its only images are a QR code and the board's photos, of which `embedded` are attached. */
export function layOutMail(
  { subject, blocks, footer = [] }: Pick<Mail, 'subject' | 'blocks' | 'footer'>,
  site: { name: string; url: string; accentColour?: string | null },
  embedded: { path: string; cid: string }[] = [],
) {
  const accent = safeAccent(site.accentColour);
  const [first, ...rest] = blocks;
  function renderMarkdown(markdown: string) {
    const html = renderMailMarkdown(markdown, (path) => site.url + path, rest.some(isHeading) ? 3 : 2);
    return embedded.reduce(
      (all, { path, cid }) => all.replaceAll(`src="${site.url + path}"`, `src="cid:${cid}"`),
      html,
    );
  }
  const html = (all: MailBlock[]) => all.map((block) => renderHtml(block, accent, renderMarkdown)).join('');
  const content = [
    styled(
      'p',
      `margin:0 0 24px;padding-bottom:12px;border-bottom:3px solid ${accent};color:${accent};font:19px/1.3 Georgia,serif`,
      formatText(site.name),
    ),
    isHeading(first) ? renderTitle(first) + html(rest) : renderTitle({ heading: subject }) + html(blocks),
    styled(
      'div',
      `margin-top:32px;padding-top:16px;border-top:${RULE};color:${MUTED};font-size:16px`,
      html([...footer, { link: { label: new URL(site.url).host, url: site.url } }]),
    ),
  ].join('');
  // Webmail drops the body element too.
  const page = styled(
    'div',
    'padding:24px 20px;background:#faf7f0;color:#1b2420;font:18px/1.5 Arial,sans-serif;word-break:break-word',
    styled('div', 'max-width:600px;margin:0 auto', content),
  );
  return {
    text: `${[...blocks, ...footer]
      .map((block) => renderText(block, site.url))
      .filter(Boolean)
      .join('\n\n')}\n\n-- \n${site.name}\n${site.url}\n`,
    html: `<!doctype html><html lang="en"><head><meta name="viewport" content="width=device-width, initial-scale=1"></head><body style="margin:0;background:#faf7f0">${page}</body></html>`,
  };
}
