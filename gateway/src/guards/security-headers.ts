import { createHash } from 'node:crypto';
import { IncomingMessage, ServerResponse } from 'node:http';
import { Socket } from 'node:net';
import type { Config } from '@cairn/runtime';
import helmet from 'helmet';
import { LRUCache } from 'lru-cache';

const POLICY = 'content-security-policy';

const toHashSource = (styles: string) => `'sha256-${createHash('sha256').update(styles).digest('base64')}'`;

/** Runs helmet once and keeps its headers, so that cache hits carry exactly the same ones. */
export function securityHeaders({ publicUrl }: Config, inlineStyles: string) {
  const addHeaders = helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        styleSrc: ["'self'", toHashSource(inlineStyles)],
        imgSrc: ["'self'", 'data:'],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
    // With no referrer at all, browsers send "Origin: null" on the site's own forms.
    referrerPolicy: { policy: 'same-origin' },
    // The association's other subdomains may not have HTTPS.
    strictTransportSecurity: publicUrl.startsWith('https:') && { includeSubDomains: false },
    xFrameOptions: { action: 'deny' },
  });

  const request = new IncomingMessage(new Socket());
  const response = new ServerResponse(request);
  addHeaders(request, response, () => undefined);
  return { ...response.getHeaders() } as Record<string, string>;
}

/** Gives the policy for a page with these styles, and its own ones. Those change only with the accent color. */
export function createPagePolicy(headers: Record<string, string>, styles: string) {
  const policies = new LRUCache<string, string>({
    max: 2,
    memoMethod(own) {
      const sources = [styles, own].filter(Boolean).map(toHashSource).join(' ');
      return String(headers[POLICY]).replace(/(?<=style-src 'self' )[^;]*/, sources);
    },
  });
  return (own = '') => ({ [POLICY]: policies.memo(own) });
}
