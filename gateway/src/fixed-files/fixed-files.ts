import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Express, RequestHandler } from 'express';
import { createResponse, type CachedResponse } from '../cache/response';
import { sendResponse } from '../cache/send';
import type { Build } from '../pages/renderer';
import { buildRobotsTxt } from './robots';

const ICONS = ['favicon.ico', 'apple-touch-icon.png', 'share.png'];

/** Served at the root, so that its scope is the whole site. Each release changes its bytes, and so updates it. */
export function serveServiceWorker({ distDir, version }: Build): RequestHandler {
  return async (request, response) => {
    const code = await readFile(join(distDir, 'shell', 'browser', 'service-worker.js'), 'utf8');
    const script = `const CAIRN_VERSION = ${JSON.stringify(version)};\n${code}`;
    await sendResponse(
      request,
      response,
      createResponse(200, script, { 'Content-Type': 'text/javascript; charset=utf-8' }),
    );
  };
}

/** Well-known files, which do not change while the site runs. */
export function serveFixedFiles(app: Express, url: string, cookieName: string, { distDir, version }: Build) {
  const robots = createResponse(200, buildRobotsTxt(url), { 'Content-Type': 'text/plain; charset=utf-8' });
  app.get('/robots.txt', (request, response) => sendResponse(request, response, robots));

  // Built on first request, which on most sites is never.
  let openApi: Promise<CachedResponse> | undefined;
  app.get('/api/openapi.json', async (request, response) => {
    openApi ??= import('./openapi').then(({ describeApi }) =>
      createResponse(200, JSON.stringify(describeApi({ url, version, cookieName })), {
        'Content-Type': 'application/json; charset=utf-8',
      }),
    );
    await sendResponse(request, response, await openApi);
  });

  const root = join(distDir, 'shell', 'browser');
  for (const icon of ICONS) {
    app.get(`/${icon}`, (_, response) => response.sendFile(icon, { root, maxAge: '7 days' }));
  }
}
