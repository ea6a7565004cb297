import { createHash } from 'node:crypto';
import { IncomingMessage, ServerResponse } from 'node:http';
import { Socket } from 'node:net';
import type { Config } from '@cairn/runtime';
import helmet from 'helmet';

const POLICY = 'content-security-policy';

const sourceOf = (styles: string) => `'sha256-${createHash('sha256').update(styles).digest('base64')}'`;

/** Runs helmet once and keeps its headers, so that cache hits carry exactly the same ones. */
export function securityHeaders({ publicUrl }: Config, inlineStyles: string) {
  const addHeaders = helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        styleSrc: ["'self'", sourceOf(inlineStyles)],
        imgSrc: ["'self'", 'data:'],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
    // With no referrer at all, browsers send "Origin: null" on the site's own forms.
    referrerPolicy: { policy: 'same-origin' },
    // The association's other subdomains are not ours to bind.
    strictTransportSecurity: publicUrl.startsWith('https:') && { includeSubDomains: false },
    xFrameOptions: { action: 'deny' },
  });

  const request = new IncomingMessage(new Socket());
  const response = new ServerResponse(request);
  addHeaders(request, response, () => undefined);
  return { ...response.getHeaders() } as Record<string, string>;
}

/** The policy for a page that also holds a style element of its own. */
export function allowingStyles(headers: Record<string, string>, styles?: string): Record<string, string> {
  const policy = styles && headers[POLICY]?.replace('style-src', `style-src ${sourceOf(styles)}`);
  return policy ? { [POLICY]: policy } : {};
}
