import { z } from 'zod';
import { choice, defaulted, email, instant, optional, text, wholeNumber } from '../base/fields';
import type { RouteList } from '../base/route';
import { mailSecurities } from './mail-providers';

const HOST_NAME = /^([a-z\d][a-z\d-]{0,62}\.)+[a-z][a-z\d-]{1,62}$/;
const NO_CONTROLS = /^[^\p{Cc}\p{Surrogate}]*$/u;

export const isLoopback = (host: string) =>
  /^(localhost|127(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}|\[::1\])$/i.test(host);

export const serverName = (example: string) =>
  text('Server', 253)
    .toLowerCase()
    .refine(
      (host) => HOST_NAME.test(host) || isLoopback(host),
      `Server must be a name alone, such as ${example}`,
    );

export const mailSettingsFields = z
  .object({
    fromAddress: email('The address to send from'),
    username: optional(text('User name', 255).regex(NO_CONTROLS, 'User name must be on one line')),
    /** Never trimmed. Left out, the saved one is used. */
    password: defaulted(
      z
        .string('Password must be text')
        .max(1000, 'Password too long')
        .regex(NO_CONTROLS, 'Password must be on one line'),
    ),
    host: serverName('smtp.example.org'),
    port: wholeNumber('Port', 1, 65535),
    security: choice('Security', mailSecurities),
    updatedAt: defaulted(instant('updatedAt')),
  })
  .refine(({ security, host }) => security !== 'none' || isLoopback(host), {
    path: ['security'],
    error: 'Choose STARTTLS or SSL/TLS, so that nobody can read the password or the email on the way',
  })
  .refine(({ security, port }) => security !== 'starttls' || port !== 465, {
    path: ['security'],
    error: 'Port 465 needs SSL/TLS. For STARTTLS, use port 587',
  })
  .refine(({ username, password }) => Boolean(username) || !password, {
    path: ['username'],
    error: 'User name is required with a password',
  });
export type MailSettingsFields = z.output<typeof mailSettingsFields>;

export const testMail = z.object({
  to: z.string(),
  askedAt: z.string(),
  outcome: z.enum(['waiting', 'sent', 'saved', 'refused', 'failed']),
  reason: z.string().nullable(),
});
export type TestMail = z.output<typeof testMail>;

const savedMailSettings = z.object({
  fromAddress: z.string(),
  username: z.string().nullable(),
  host: z.string(),
  port: z.int(),
  security: choice('Security', mailSecurities),
  /** False after a restore, until the details pass a test again. */
  isOn: z.boolean(),
  /** True when they were saved under another SECRET. */
  isPasswordLost: z.boolean(),
  updatedAt: z.string(),
});
export type SavedMailSettings = z.output<typeof savedMailSettings>;

const mailSettings = z.object({
  isDemo: z.boolean(),
  /** What SMTP_URL and MAIL_FROM say. They win over `saved`. */
  environment: z.object({ host: z.string(), fromAddress: z.string() }).nullable(),
  saved: savedMailSettings.nullable(),
  /** The caller's latest test of new details. */
  test: testMail.nullable(),
});
export type MailSettings = z.output<typeof mailSettings>;

// Whoever chooses the mail server can read password links, so this is the permission that guards accounts.
const identity = { service: 'identity', access: 'accounts' } as const;

export const mailSettingsRoutes = {
  'GET /api/admin/mail-settings': { ...identity, response: mailSettings },
  /** Sends the caller a test mail with these details, and saves them only if it goes. */
  'PUT /api/admin/mail-settings': {
    ...identity,
    body: mailSettingsFields,
    response: testMail,
    status: 202,
    limit: { accepted: 30, minutes: 10, tooMany: 'Too many test emails have been sent' },
    keepsCache: true,
  },
  'DELETE /api/admin/mail-settings': { ...identity, keepsCache: true },
} as const satisfies RouteList;
