import { toUrl } from '@cairn/contracts';

export function parseUrl(written: string, base?: string): URL | undefined {
  const url = toUrl(written, base);
  if (!url || !/^https?:$/.test(url.protocol)) return undefined;
  // Jetpack serves a site's photos as https://i0.wp.com/example.org/wp-content/uploads/…
  return /^i\d\.wp\.com$/.test(url.host) ? parseUrl(`https:/${url.pathname}`) : url;
}

export const getHost = ({ host }: URL) => host.replace(/^www\./, '');

export function decode(encoded: string) {
  try {
    return decodeURIComponent(encoded).normalize();
  } catch {
    return encoded;
  }
}

/** WordPress makes smaller copies of each photo, such as `trail-300x200.jpg`. */
export const removeSize = (path: string) => path.replace(/-\d+x\d+(?=\.\w+$)/, '');

/** It also replaces a large or sideways photo with a copy, and names the smaller ones after the original. */
export const removeScaling = (path: string) => path.replace(/-(scaled|rotated)(?=\.\w+$)/, '');

/** A file's path within the uploads folder. */
export const findUploadPath = (path: string) => /(?:^|\/)uploads\/(?:sites\/\d+\/)?(.+)$/.exec(path)?.[1];
