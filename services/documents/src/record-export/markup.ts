import { blocksOf, formatDate, type Span } from '@cairn/contracts';
import { escapeHtml } from '@cairn/runtime';

/** Text that is HTML already. Any other is escaped on its way in. */
class Markup {
  constructor(readonly text: string) {}
}

export type Content = Markup | string | number | false | null | undefined | Content[];

function textOf(content: Content): string {
  if (Array.isArray(content)) return content.map(textOf).join('');
  if (content instanceof Markup) return content.text;
  return content || content === 0 ? escapeHtml(String(content)) : '';
}

const tag =
  (name: string) =>
  (...contents: Content[]) =>
    textOf(contents) ? new Markup(`<${name}>${textOf(contents)}</${name}>`) : '';

export const h2 = tag('h2');
export const h3 = tag('h3');
export const p = tag('p');
export const small = tag('small');
export const article = tag('article');

export const list = (items: Content[], name = 'ul') => tag(name)(items.map((item) => tag('li')(item)));

export const link = (href: string, label: string) =>
  new Markup(`<a href="${escapeHtml(href)}">${escapeHtml(label)}</a>`);

/** Every page lies at the top of the ZIP, so each finds a file by the same path. */
export const addressOfFile = (path: string) => path.split('/').map(encodeURIComponent).join('/');

/** "Past terms" is kept as past-terms. */
export const fileNameOf = (title: string) => title.toLowerCase().replaceAll(' ', '-');

export const line = (...parts: (string | false | null | undefined)[]) =>
  small(parts.filter(Boolean).join(' · '));

/** A heading and its contents, or nothing when there are none. */
export const part = (heading: string, ...contents: Content[]) =>
  textOf(contents) ? [h2(heading), contents] : '';

export const facts = (all: Record<string, Content>) =>
  tag('dl')(Object.entries(all).map(([name, value]) => textOf(value) && [tag('dt')(name), tag('dd')(value)]));

/** A page that the board wrote. `addressOf` answers for its links within the site. */
export function prose(body: string, addressOf: (path: string) => string) {
  const spansOf = (spans: Span[]) =>
    spans.map(({ text, href, isBold }) => {
      const words = href ? link(href.startsWith('/') ? addressOf(href) : href, text) : text;
      return isBold ? tag('b')(words) : words;
    });
  return blocksOf(body).map((block) =>
    'items' in block
      ? list(block.items.map(spansOf), block.type === 'steps' ? 'ol' : 'ul')
      : { heading: h2, subheading: h3, paragraph: p }[block.type](spansOf(block.spans)),
  );
}

const STYLES = `
body{max-width:44rem;margin:0 auto;padding:1rem 1.25rem 3rem;background:#faf7f0;color:#1b2420;font:1.15rem/1.55 system-ui,sans-serif;overflow-wrap:anywhere}
header{padding:.75rem 0;border-bottom:3px solid #1f4d36}header a{color:#1f4d36;font:1.3rem Georgia,serif}
h1,h2,h3{margin:1.4em 0 .4em;font-family:Georgia,serif;line-height:1.25}a{color:#14557f}p,dd{white-space:pre-line}li{margin:.5rem 0}
small,dt,footer{color:#505c55;font-size:1rem}li small{display:block}dd{margin:0 0 .5rem}
article,footer{margin-top:1.5rem;border-top:1px solid #ded7c6}article h3{margin-top:1rem}
@media print{body{background:none;font-size:11pt}}`;

export function htmlOf({ name, madeOn }: { name: string; madeOn: string }, title: string, contents: Content) {
  const head = `<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">${textOf(tag('title')(`${title} | ${name}`))}<style>${STYLES}</style>`;
  const body = [
    tag('header')(link('index.html', name)),
    tag('main')(tag('h1')(title), contents),
    tag('footer')(p(`A copy of the public record as it stood on ${formatDate(madeOn)}.`)),
  ];
  return `<!doctype html><html lang="en"><head>${head}</head><body>${textOf(body)}</body></html>`;
}
