import type { IncomingMessage } from 'node:http';
import { promisify } from 'node:util';
import { nullOnStatus, toViewer, unavailable, type Account } from '@cairn/contracts';
import { sign, type Caller, type ServiceClient, type SiteConfig } from '@cairn/runtime';
import { RedisStore } from 'connect-redis';
import type { Request, Response } from 'express';
import session, { type SessionData } from 'express-session';
import type { Redis } from 'ioredis';
import { isSignedIn, type Visit } from '../guards/visit';

declare module 'express-session' {
  interface SessionData {
    userId: string;
    credentialVersion: number;
    /** The link or code that an owner signed in with. A session is an account's or an owner's, never both. */
    ownerLinkId: string;
  }
}

const LIFETIME_MS = 30 * 86_400_000;

export function createSessions(
  { secret, publicUrl }: SiteConfig,
  redis: Redis,
  services: ServiceClient,
  onWithdrawal: () => void,
) {
  // Cookies ignore ports, so two sites on one machine each need a name of their own.
  const name = `cairn.sid.${sign(secret, 'cookie name').slice(0, 6)}`;
  const cookie = { httpOnly: true, sameSite: 'lax', secure: publicUrl.startsWith('https:') } as const;
  const middleware = session({
    name,
    secret,
    store: new RedisStore({ client: redis, prefix: 'session:' }),
    cookie: { ...cookie, maxAge: LIFETIME_MS },
    proxy: true,
    rolling: true,
    resave: false,
    saveUninitialized: false,
  });

  const hasCookie = (request: IncomingMessage) => request.headers.cookie?.includes(`${name}=`) ?? false;

  function load(request: Request, response: Response) {
    // PUBLIC_URL decides whether the site has TLS. Otherwise no cookie is set behind a proxy that omits this header.
    if (cookie.secure) request.headers['x-forwarded-proto'] = 'https';
    return promisify(middleware)(request, response);
  }

  async function end({ request, response }: Pick<Visit, 'request' | 'response'>) {
    await promisify(request.session.destroy.bind(request.session))();
    response.clearCookie(name, cookie);
  }

  async function signedInUser(request: Request, response: Response, caller: Caller) {
    const { userId: id, credentialVersion } = request.session;
    const account =
      id &&
      (await services.as(caller)('GET /internal/accounts/:id', { params: { id } }).catch(nullOnStatus(404)));
    if (account && account.credentialVersion === credentialVersion) return account.user;
    await end({ request, response });
    return null;
  }

  /** Asked on each request, so a sale ends the seller's access at once. */
  async function identifyOwner(visitor: Visit, id: string): Promise<Visit> {
    const ownerIds = await services.as(visitor.caller)('GET /internal/owner-sign-ins/:id', {
      params: { id },
    });
    if (ownerIds.length > 0)
      return { ...visitor, caller: { ...visitor.caller, audience: 'owners', ownerIds } };
    await end(visitor);
    return visitor;
  }

  async function begin({ request, response }: Visit, data: Partial<SessionData>) {
    await load(request, response);
    // A new id prevents session fixation.
    await promisify(request.session.regenerate.bind(request.session))();
    Object.assign(request.session, data);
    await promisify(request.session.save.bind(request.session))();
  }

  return {
    cookieName: name,
    hasCookie,

    async identify(request: Request, response: Response): Promise<Visit> {
      const caller = { requestId: response.get('X-Request-Id'), onWithdrawal };
      const visitor = { request, response, user: null, caller, isUnchecked: false };
      try {
        if (!hasCookie(request)) return visitor;
        await load(request, response);
        const { ownerLinkId } = request.session;
        if (ownerLinkId) return await identifyOwner(visitor, ownerLinkId);
        const user = await signedInUser(request, response, caller);
        if (!user) return visitor;
        const actor = { id: user.id, email: user.email, firstName: user.firstName, lastName: user.lastName };
        return { ...visitor, user, caller: { ...caller, ...toViewer(user), actor } };
      } catch {
        return { ...visitor, isUnchecked: true };
      }
    },

    begin: (visit: Visit, { user, credentialVersion }: Account) =>
      begin(visit, { userId: user.id, credentialVersion }),

    beginAsOwner: (visit: Visit, ownerLinkId: string) => begin(visit, { ownerLinkId }),

    async end(visit: Visit) {
      if (visit.isUnchecked) throw unavailable();
      if (isSignedIn(visit)) await end(visit);
    },
  };
}

export type Sessions = ReturnType<typeof createSessions>;
