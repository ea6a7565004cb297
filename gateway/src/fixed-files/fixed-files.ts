import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Express, RequestHandler } from 'express';
import { createResponse, type CachedResponse } from '../cache/response';
import { sendResponse } from '../cache/send';
import type { Build } from '../pages/renderer';
import { buildRobotsTxt } from './robots';

const ICONS = ['favicon.ico', 'apple-touch-icon.png', 'share.png'];

/** At the root, or it could not look after the whole site. Each release changes its bytes, and so replaces it. */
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

/** What programs ask for by a known address. None of it changes while the site runs. */
export function serveFixedFiles(app: Express, url: string, cookieName: string, { distDir, version }: Build) {
  const robots = createResponse(200, buildRobotsTxt(url), { 'Content-Type': 'text/plain; charset=utf-8' });
  app.get('/robots.txt', (request, response) => sendResponse(request, response, robots));

  // Made when it is first asked for, which on most sites is never.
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
