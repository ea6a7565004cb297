import { accentShades } from '@cairn/contracts';
import type { Meta } from '@cairn/ui';
import { renderToStaticMarkup } from 'react-dom/server';
import { PAGE_DATA_ID, type PageData } from './page-data';
import { SearchTags, type Listing } from './SearchTags';

const DATA_START = `<script id="${PAGE_DATA_ID}" type="application/json">`;
const DATA_END = '</script></body></html>';

interface Parts {
  meta: Meta;
  listing?: Listing;
  styles: string;
  ownStyles?: string;
  logoUrl: string | null;
  body: string;
  data: PageData;
}

function Head({ meta, listing, logoUrl }: Pick<Parts, 'meta' | 'listing' | 'logoUrl'>) {
  return (
    <>
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>{meta.title}</title>
      {meta.description && <meta name="description" content={meta.description} />}
      <SearchTags meta={meta} listing={listing} />
      {!logoUrl && <link rel="icon" href="/favicon.ico" sizes="48x48" />}
      <link rel="icon" href={logoUrl ?? '/assets/shell/icon.svg'} />
      <link rel="apple-touch-icon" href={logoUrl ?? '/apple-touch-icon.png'} />
      <link rel="manifest" href="/manifest.webmanifest" />
      <script defer src="/assets/shell/main.js" />
    </>
  );
}

/** It cannot be part of the style sheet, which is the same for every association. */
export function buildAccentStyles(accentColour: string | null) {
  if (!accentColour) return undefined;
  const shades = Object.entries(accentShades(accentColour)).map((pair) => pair.join(':'));
  return `:root{${shades.join(';')}}`;
}

/** It belongs in the body. For one in the head, Chrome holds back the first paint. */
function fontLinkFor(styles: string) {
  const font = /url\("?([^")]+\.woff2)/.exec(styles)?.[1];
  return font ? `<link rel="preload" href="${font}" as="font" crossorigin>` : '';
}

/** The gateway puts the styles into the empty element, so that the first response is all a reader needs. */
export function writeDocument({ meta, listing, styles, ownStyles, logoUrl, body, data }: Parts) {
  const head = renderToStaticMarkup(<Head meta={meta} listing={listing} logoUrl={logoUrl} />);
  // Escaping "<" keeps typed text from closing the script element.
  const json = JSON.stringify(data).replaceAll('<', '\\u003c');
  return (
    `<!doctype html><html lang="en"><head><meta charset="utf-8">${head}<style></style>` +
    `${ownStyles ? `<style>${ownStyles}</style>` : ''}</head>` +
    `<body>${fontLinkFor(styles)}<div id="root">${body}</div>` +
    `${DATA_START}${json}${DATA_END}`
  );
}

export const readPageData = (html: string) =>
  JSON.parse(html.slice(html.lastIndexOf(DATA_START) + DATA_START.length, -DATA_END.length)) as PageData;
