import { existsSync } from 'node:fs';
import { extname, join } from 'node:path';
import { noSuchRoute } from '@cairn/runtime';
import type { RequestHandler } from 'express';

const ASSET = /^\/(shell|mfe-public|mfe-admin)\/(\w[\w.-]*)$/;
const CONTENT_HASH = /\.[\da-f]{8,}\./;
const SUFFIXES = { br: '.br', gzip: '.gz' };

/** Reads the disk on each request, so a remote that is built again goes live at once. */
export function serveAssets(distDir: string): RequestHandler {
  return (request, response, next) => {
    const [, app, name] = ASSET.exec(request.path) ?? [];
    if (!app || !name) throw noSuchRoute();
    const root = join(distDir, app, 'browser');
    if (!existsSync(join(root, name))) throw noSuchRoute();

    const [encoding, suffix = ''] =
      Object.entries(SUFFIXES).find(
        ([encoding, suffix]) => request.acceptsEncodings(encoding) && existsSync(join(root, name + suffix)),
      ) ?? [];
    const headers = {
      'Cache-Control': CONTENT_HASH.test(name) ? 'public, max-age=31536000, immutable' : 'no-cache',
      Vary: 'Accept-Encoding',
      ...(encoding && { 'Content-Encoding': encoding }),
    };
    response.type(extname(name)).sendFile(name + suffix, { root, headers, acceptRanges: false }, (error) => {
      if (error) next(error);
    });
  };
}
