import { z } from 'zod';
import { choice, text } from '../base/fields';
import type { RouteList } from '../base/route';
import { isLoopback, mailSettingsFields, serverName } from './mail-settings';

export const imapSecurities = {
  tls: 'SSL/TLS (usually port 993)',
  starttls: 'STARTTLS (usually port 143)',
  none: 'None (same computer only)',
};

const { password, port, updatedAt } = mailSettingsFields.shape;
const security = choice('Security', imapSecurities);

export const bounceMailboxFields = z
  .object({
    username: text('User name', 255).regex(/^\P{Cc}*$/u, 'User name must be on one line'),
    /** Left out, the saved one is used, or else that of the account that sends. */
    password,
    host: serverName('imap.example.org'),
    port,
    security,
    updatedAt,
  })
  .refine(({ security, host }) => security !== 'none' || isLoopback(host), {
    path: ['security'],
    error: 'Choose SSL/TLS or STARTTLS, so that nobody can read the password on the way',
  });
export type BounceMailboxFields = z.output<typeof bounceMailboxFields>;

const imapLogin = z.object({ username: z.string(), host: z.string(), port: z.int(), security });
export type ImapLogin = z.output<typeof imapLogin>;

const bounceSettings = z.object({
  /** Where the site's mail comes from, and so where bounces go. Null while the site sends none. */
  fromAddress: z.string().nullable(),
  /** The mailbox of the account that sends, which needs no password typed. */
  suggested: imapLogin.nullable(),
  /** `updatedAt` is null for a mailbox that IMAP_URL sets. */
  mailbox: imapLogin.extend({ updatedAt: z.string().nullable() }).nullable(),
  isChecking: z.boolean(),
  /** When the mailbox was last read to its end. */
  readAt: z.string().nullable(),
  /** Why the last check failed. */
  problem: z.string().nullable(),
});
export type BounceSettings = z.output<typeof bounceSettings>;

const route = { service: 'content', access: 'accounts' } as const;
const limit = { accepted: 30, minutes: 10, tooMany: 'The mailbox has been checked too often' };

export const bounceRoutes = {
  'GET /api/admin/bounce-mailbox': { ...route, response: bounceSettings },
  /** Saves the details and starts a check, whose result the GET then gives. */
  'PUT /api/admin/bounce-mailbox': { ...route, body: bounceMailboxFields, limit, keepsCache: true },
  'POST /api/admin/bounce-mailbox/checks': { ...route, limit, keepsCache: true },
  'DELETE /api/admin/bounce-mailbox': { ...route, keepsCache: true },
} as const satisfies RouteList;
