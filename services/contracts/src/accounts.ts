import { z } from 'zod';
import { ApiError } from './api-error';
import { email, newPassword, stored, text } from './fields';
import type { RouteList } from './route';
import { settingsFields } from './settings';

const user = stored.extend({
  email: z.string(),
  firstName: z.string(),
  lastName: z.string(),
  role: z.string(),
  profileImageUrl: z.string().nullable(),
});
export type User = z.output<typeof user>;

/** Who is acting, as the gateway tells the services. */
export type Actor = Pick<User, 'id' | 'email' | 'firstName' | 'lastName'>;

/** A sign-in holds the version, so that changing it ends every sign-in made before. */
const account = z.object({ user, credentialVersion: z.int() });
export type Account = z.output<typeof account>;

const BOTH = 'Please enter both email and password.';

const credentials = z.object({
  email: text('Email', 255, BOTH).toLowerCase(),
  password: z.string(BOTH).min(1, BOTH).max(1024, 'Password too long'),
});

export const newAccount = z.object({
  firstName: text('First name', 100),
  lastName: text('Last name', 100),
  email: email('Email'),
  password: newPassword,
});

const setupToken = z.object({ token: text('Set-up token', 255) });

export const setupForm = setupToken.extend({
  associationName: settingsFields.shape.name,
  associationEmail: settingsFields.shape.email,
  phone: settingsFields.shape.phone,
  mailingAddress: settingsFields.shape.mailingAddress,
  ...newAccount.shape,
});
export type SetupForm = z.output<typeof setupForm>;

export const alreadySetUp = () => new ApiError(409, 'This site is already set up');

const gateway = { service: 'gateway' } as const;
const identity = { service: 'identity', access: 'internal' } as const;

export const accountRoutes = {
  'GET /api/user': { ...gateway, response: user },
  'POST /api/login': { ...gateway, access: 'public', body: credentials, response: user },
  'POST /api/logout': { ...gateway, access: 'public' },
  'GET /api/setup': { ...gateway, access: 'public', query: setupToken },
  'POST /api/setup': { ...gateway, access: 'public', body: setupForm, response: user, status: 201 },

  'POST /internal/sign-in': { ...identity, body: credentials, response: account },
  'GET /internal/accounts/:id': { ...identity, response: account },
  /** Oldest first. */
  'GET /internal/users': { ...identity, response: z.array(user) },
  'GET /internal/account-count': { ...identity, response: z.int() },
  'POST /internal/first-account': { ...identity, body: newAccount, response: account },
} as const satisfies RouteList;

export type AccountEvent = never;
