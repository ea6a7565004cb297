import { OWNER_SIGN_IN } from '@cairn/contracts';
import { escapeHtml, toApiError, type Log } from '@cairn/runtime';
import type { ErrorRequestHandler } from 'express';

const TO_STATUS = '<p><a href="/status">See current alerts and emergency numbers</a></p>';
const WHY_MISSING = '<p>It may have been taken down, or the address may be mistyped.</p>';

const offerSignIn = (path: string) =>
  `<p>Some files are for owners only. <a href="${OWNER_SIGN_IN}?next=${escapeHtml(encodeURIComponent(path))}">Sign in as an owner</a></p>`;

function headingFor(status: number) {
  if (status === 404) return '404 Page Not Found';
  return status >= 500 ? 'Back in a moment' : 'That did not work';
}

/** Sends a posted form again, so that its typing is not lost. A password is never written back. */
function tryAgain(form: object = {}) {
  const fields = Object.entries(form).map(
    ([name, value]) => [escapeHtml(name), escapeHtml(typeof value === 'string' ? value : '')] as const,
  );
  if (fields.length === 0 || fields.some(([name]) => /password/i.test(name))) {
    return '<p><a class="button" href="">Try again</a></p>';
  }
  const inputs = fields.map(([name, value]) => `<input type="hidden" name="${name}" value="${value}">`);
  return `<p>What you typed is kept on this page.</p><form method="post">${inputs.join('')}<button class="button">Try again</button></form>`;
}

/** A person gets a plain page that needs no service; a program gets JSON from the next handler. */
export function answerErrorsInPages(styles: string, log: Log): ErrorRequestHandler {
  return (error, request, response, next) => {
    const { method, path } = request;
    const opensInTab = !path.startsWith('/api/') && request.get('Accept')?.includes('text/html');
    if (response.headersSent || !(response.locals.isPage || response.locals.offersSignIn || opensInTab))
      return next(error);

    const { status, message } = toApiError(error, log, {
      method,
      path,
      requestId: response.get('X-Request-Id'),
    });
    const heading = headingFor(status);
    const way =
      status >= 500 || status === 429
        ? tryAgain(request.body as object | undefined) + TO_STATUS
        : `${status === 404 ? WHY_MISSING : ''}${response.locals.offersSignIn ? offerSignIn(path) : ''}<p><a class="button" href="/">Back to Home</a></p>`;
    response
      .status(status)
      .set('Cache-Control', 'no-store')
      .send(
        `<!doctype html><html lang="en"><head><meta charset="utf-8">` +
          `<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">` +
          `<title>${heading}</title><style>${styles}</style></head>` +
          `<body><main class="page page-narrow dead-end stack"><h1>${heading}</h1><p class="lead">${escapeHtml(message)}</p>${way}</main></body></html>`,
      );
  };
}
