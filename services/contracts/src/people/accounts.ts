import { z } from 'zod';
import { accessNames, userRoles } from './accounts.terms';
import { ApiError } from '../base/api-error';
import { changesTo, choice, defaulted, email, flag, newPassword, paging, stored, text } from '../base/fields';
import { picturePath } from '../core/pictures';
import type { RouteList } from '../base/route';
import { permissions } from '../base/viewer';
import { settingsFields } from '../core/settings';

const role = choice('Role', userRoles);

const accessLevel = choice('Access', accessNames);

const person = stored.extend({
  email: z.string(),
  firstName: z.string(),
  lastName: z.string(),
  role,
  access: accessLevel,
});

export const user = person.extend({
  profileImageUrl: z.string().nullable(),
  permissions: z.array(z.enum(permissions)),
  hasSecondStep: z.boolean(),
  /** The site requires a second step and the account has none, so its only permission is `own-account`. */
  needsSecondStep: z.boolean(),
});
export type User = z.output<typeof user>;

/** Who is acting, as the gateway tells the services. */
export type Actor = Pick<User, 'id' | 'email' | 'firstName' | 'lastName'>;

/** A session stores the version, so changing it ends every earlier session. */
export const account = z.object({ user, credentialVersion: z.int() });
export type Account = z.output<typeof account>;

const BOTH = 'Please enter both email and password.';

const typedPassword = (missing: string) => z.string(missing).min(1, missing).max(1024, 'Password too long');

const credentials = z.object({
  email: text('Email', 255, BOTH).toLowerCase(),
  password: typedPassword(BOTH),
});

export const newPerson = z.object({
  firstName: text('First name', 100),
  lastName: text('Last name', 100),
  email: email('Email'),
  role: defaulted(role),
  /** Left out, a new account is an administrator. */
  access: defaulted(accessLevel),
});
export type NewPerson = z.output<typeof newPerson>;

export const newAccount = newPerson.extend({ password: newPassword });

export const PASSWORD_NEEDED = 'Password is required for new users';

const firstPassword = z.string(PASSWORD_NEEDED).min(1, PASSWORD_NEEDED).pipe(newPassword);
const newUser = newPerson.extend({ password: firstPassword });

/** With the password left out, the form makes an invitation. */
export const newUserForm = newUser.partial({ password: true });

export const accountChanges = changesTo(
  newPerson.extend({ password: defaulted(newPassword), profileImageUrl: picturePath('Picture') }),
);
export type AccountChanges = z.output<typeof accountChanges>;

export const CURRENT_PASSWORD_NEEDED = 'Current password is required';

const currentPassword = typedPassword(CURRENT_PASSWORD_NEEDED);

export const passwordChange = z.object({ currentPassword, password: newPassword });

/** A change of one's own password or email needs the current password. */
export const userChanges = accountChanges.extend({ currentPassword: defaulted(currentPassword) });

/** `access` is read only so that a change to it is refused, and not ignored. */
const ownChanges = accountChanges.omit({ email: true, password: true, role: true });

/** Unless `byMail` is false, its link is mailed. */
const newInvitation = newPerson.extend({ byMail: defaulted(flag('byMail')) });

const invitation = person.extend({
  /** The state of its latest mail, if one was requested. */
  delivery: z.enum(['sending', 'delayed', 'sent', 'saved', 'refused']).nullable(),
  /** When its last link expires, or null if none is valid. */
  expiresAt: z.string().nullable(),
});
export type Invitation = z.output<typeof invitation>;

/** Sent in the body, because URLs get logged. */
const linkToken = z.object({ token: text('Token', 255) });
const linkUse = linkToken.extend({ password: newPassword });
const linkOwner = z.object({ email: z.string(), firstName: z.string(), isInvitation: z.boolean() });
export type LinkOwner = z.output<typeof linkOwner>;

const setupToken = z.object({ token: text('Set-up token', 255) });

const setupForm = setupToken.extend({
  associationName: settingsFields.shape.name,
  associationEmail: settingsFields.shape.email,
  phone: settingsFields.shape.phone,
  mailingAddress: settingsFields.shape.mailingAddress,
  timeZone: settingsFields.shape.timeZone,
  ...newAccount.omit({ role: true, access: true }).shape,
});
export type SetupForm = z.output<typeof setupForm>;

export const alreadySetUp = () => new ApiError(409, 'This site is already set up');

const gateway = { service: 'gateway' } as const;
const identity = { service: 'identity' } as const;
const internal = { ...identity, access: 'internal' } as const;

const access = 'accounts';

export const accountRoutes = {
  'GET /api/user': { ...gateway, access: 'own-account', response: user },
  'PUT /api/user': { ...identity, access: 'own-account', body: ownChanges, response: user },
  'POST /api/login': { ...gateway, access: 'public', body: credentials, response: user },
  'POST /api/logout': { ...gateway, access: 'public' },
  'GET /api/setup': { ...gateway, access: 'public', query: setupToken },
  'POST /api/setup': { ...gateway, access: 'public', body: setupForm, response: user, status: 201 },

  'GET /api/admin/users': { ...identity, access, query: paging, list: user },
  'GET /api/admin/users/:id': { ...identity, access, response: user },
  'POST /api/admin/users': { ...identity, access, body: newUser, response: user, status: 201 },
  // The gateway handles these two, because changing one's own password renews the session.
  'PUT /api/admin/users/:id': { ...gateway, access, body: userChanges, response: user },
  'PUT /api/user/password': { ...gateway, access: 'own-account', body: passwordChange },
  'DELETE /api/admin/users/:id': { ...identity, access },

  'GET /api/admin/invitations': { ...identity, access, query: paging, list: invitation },
  'POST /api/admin/invitations': {
    ...identity,
    access,
    body: newInvitation,
    response: invitation,
    status: 201,
  },
  'POST /api/admin/invitations/:id/mail': {
    ...identity,
    access,
    limit: { accepted: 20, minutes: 60, tooMany: 'Too many invitations have been sent again' },
  },
  'POST /api/admin/invitations/:id/link': {
    ...identity,
    access,
    response: z.object({ url: z.string() }),
    status: 201,
  },
  'DELETE /api/admin/invitations/:id': { ...identity, access },

  'GET /api/password-links': { ...identity, access: 'public', response: z.object({ canMail: z.boolean() }) },
  'POST /api/password-links': {
    ...identity,
    access: 'public',
    keepsCache: true,
    body: z.object({ email: email('Email') }),
    limit: { accepted: 5, minutes: 15, tooMany: 'Too many links have been asked for' },
  },
  'POST /api/password-links/check': {
    ...identity,
    access: 'public',
    keepsCache: true,
    body: linkToken,
    response: linkOwner,
  },
  'POST /api/password-links/use': { ...gateway, access: 'public', body: linkUse, response: user },

  'POST /internal/sign-in': { ...internal, body: credentials, response: account },
  'GET /internal/accounts/:id': { ...internal, response: account },
  /** Oldest first. */
  'GET /internal/users': { ...internal, response: z.array(user) },
  'GET /internal/account-count': { ...internal, response: z.int() },
  'POST /internal/first-account': { ...internal, body: newAccount, response: account },
  'PUT /internal/accounts/:id': { ...internal, body: accountChanges, response: account },
  'POST /internal/password-links/use': { ...internal, body: linkUse, response: account },
} as const satisfies RouteList;

export type AccountEvent = 'invitation.mail' | 'password-link.mail' | 'account-notice.mail';
