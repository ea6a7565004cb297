import { z } from 'zod';
import { account, passwordChange, user } from './accounts';
import { choice, defaulted, flag, text } from '../base/fields';
import type { RouteList } from '../base/route';

const methodKind = choice('Method', { authenticator: 'Authenticator app', passkey: 'Passkey' });
export type MethodKind = z.output<typeof methodKind>;

const method = z.object({
  id: z.string(),
  kind: methodKind,
  name: z.string(),
  createdAt: z.string(),
  lastUsedAt: z.string().nullable(),
  /** False for an authenticator app under another SECRET, and for a passkey that was made for another address. */
  isUsable: z.boolean(),
});
export type SecondStepMethod = z.output<typeof method>;

const secondStepStatus = z.object({
  methods: z.array(method),
  recoveryCodesLeft: z.int(),
  isRequired: z.boolean(),
  /** Browsers allow passkeys only under https or on localhost, and never for an IP address. */
  allowsPasskeys: z.boolean(),
});
export type SecondStepStatus = z.output<typeof secondStepStatus>;

export const passwordAgain = passwordChange.pick({ currentPassword: true });

const token = z.object({ token: text('Token', 255) });

/** A code, or the JSON text of the browser's `PublicKeyCredential`. */
const proof = token.extend({
  code: defaulted(text('Code', 100)),
  passkey: defaulted(text('Passkey', 20_000)),
});
export type Proof = z.output<typeof proof>;

const newMethod = proof.extend({ name: defaulted(text('Name', 100)) });
export type NewMethod = z.output<typeof newMethod>;

/** The part of a new method that a person types. */
export const methodDetails = newMethod.pick({ name: true, code: true });

/** WebAuthn's options in their JSON form, with bytes as base64url. */
const passkeyOptions = z.record(z.string(), z.unknown());

const setup = token.extend({
  authenticator: z.object({ uri: z.string(), key: z.string() }).nullable(),
  passkey: passkeyOptions.nullable(),
});
export type MethodSetup = z.output<typeof setup>;

const choices = z.object({ hasAuthenticator: z.boolean(), passkey: passkeyOptions.nullable() });
export type SecondStepChoices = z.output<typeof choices>;

/** Shown once. Adding a method gives them only if it is the first. */
const recoveryCodes = z.object({ recoveryCodes: z.array(z.string()) });

const policy = z.object({ isRequired: flag('isRequired') });

// The gateway checks the password and renews the session, and then calls the internal route of the same name.
const own = { service: 'gateway', access: 'own-account' } as const;
const admin = { service: 'gateway', access: 'accounts' } as const;
const internal = { service: 'identity', access: 'internal' } as const;

export const secondStepRoutes = {
  'POST /api/login/second-step': { service: 'gateway', access: 'public', body: proof, response: user },
  'POST /api/login/second-step/check': {
    service: 'identity',
    access: 'public',
    keepsCache: true,
    body: token,
    response: choices,
  },

  'GET /api/user/second-step': { service: 'identity', access: 'own-account', response: secondStepStatus },
  'POST /api/user/second-step/setups': {
    ...own,
    body: passwordAgain.extend({ method: methodKind }),
    response: setup,
  },
  'POST /api/user/second-step/methods': { ...own, body: newMethod, response: recoveryCodes, status: 201 },
  'POST /api/user/second-step/methods/:id/remove': { ...own, body: passwordAgain },
  'POST /api/user/second-step/recovery-codes': { ...own, body: passwordAgain, response: recoveryCodes },

  'POST /api/admin/users/:id/second-step/clear': { ...admin, body: passwordAgain },
  'PUT /api/admin/sign-in-policy': { ...admin, body: passwordAgain.extend(policy.shape) },

  'POST /internal/accounts/:id/second-step/begin': {
    ...internal,
    body: account.pick({ credentialVersion: true }),
    response: token,
  },
  'POST /internal/second-step': { ...internal, body: proof, response: account },
  'POST /internal/accounts/:id/second-step/setups': {
    ...internal,
    body: z.object({ method: methodKind }),
    response: setup,
  },
  'POST /internal/accounts/:id/second-step/methods': {
    ...internal,
    body: newMethod,
    response: recoveryCodes.extend({ account }),
  },
  'DELETE /internal/accounts/:id/second-step/methods/:methodId': { ...internal, response: account },
  'POST /internal/accounts/:id/second-step/recovery-codes': { ...internal, response: recoveryCodes },
  'DELETE /internal/accounts/:id/second-step': internal,
  'PUT /internal/sign-in-policy': { ...internal, body: policy },
} as const satisfies RouteList;
