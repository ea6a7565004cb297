import { createHash } from 'node:crypto';
import type { SharedStyles } from './shared-styles';

export type Headers = Record<string, string>;

/** A finished response, which can be sent any number of times. */
export interface CachedResponse {
  status: number;
  headers: Headers;
  etag: string;
  /** The whole body or, for a page, what follows its style sheet. */
  content: Buffer;
  /** How a page begins. All pages share the one style sheet. */
  opening?: { head: Buffer; styles: SharedStyles };
  /** It holds something that the public version does not cover, so it is kept only for an outage. */
  isVolatile?: boolean;
}

/** `styles` take the place of whatever the first style element holds. */
function splitAtStyles(text: string, styles?: SharedStyles) {
  if (!styles) return { content: Buffer.from(text) };
  const start = text.indexOf('<style>') + '<style>'.length;
  return {
    content: Buffer.from(text.slice(text.indexOf('</style>', start))),
    opening: { head: Buffer.from(text.slice(0, start)), styles },
  };
}

export function createResponse(
  status: number,
  text: string,
  headers: Headers,
  styles?: SharedStyles,
): CachedResponse {
  const { content, opening } = splitAtStyles(text, styles);
  // A page of a list can stay the same while its total changes, so the headers count too.
  const hash = createHash('sha1').update(JSON.stringify([status, headers]));
  if (opening) hash.update(opening.head).update(opening.styles.digest);
  const etag = `W/"${hash.update(content).digest('base64url')}"`;
  return { status, headers, etag, content, opening };
}

export const toBody = ({ opening, content }: CachedResponse) =>
  opening ? Buffer.concat([opening.head, opening.styles.bytes, content]) : content;

export const countBytes = ({ opening, content }: CachedResponse) =>
  content.length + (opening ? opening.head.length + opening.styles.bytes.length : 0);

export const isPage = ({ headers }: CachedResponse) =>
  headers['Content-Type']?.startsWith('text/html') ?? false;
