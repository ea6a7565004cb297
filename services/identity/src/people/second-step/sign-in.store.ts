import { ApiError, badInput, formatElapsed, type Proof } from '@cairn/contracts';
import type { Caller, Database, Runtime, Writer } from '@cairn/runtime';
import { METHODS, users, withAccountsLock, type UserRow } from '../../core/tables';
import { decryptKey, findStep } from './authenticator';
import { endChallenge, findChallenge, issueChallenge } from './challenges';
import { createPasskeys } from './passkeys';
import { looksLikeRecoveryCode, spendRecoveryCode } from './recovery-codes';
import { listMethods, notifyOwner, type MethodRow } from './second-step.changes';

const FREE_GUESSES = 5;
const FIRST_WAIT_MS = 2 * 60_000;
const LONGEST_WAIT_MS = 86_400_000;

/** How long an app's codes are refused after this many wrong ones in a row. */
export const findWait = (wrongCodes: number) =>
  wrongCodes < FREE_GUESSES ? 0 : Math.min(FIRST_WAIT_MS * 2 ** (wrongCodes - FREE_GUESSES), LONGEST_WAIT_MS);

async function getSigningIn(database: Database, token: string) {
  const challenge = await findChallenge(database, token);
  if (challenge?.purpose !== 'sign-in')
    throw new ApiError(404, 'This sign-in has expired. Please start again.');
  return challenge.user;
}

async function recordUse({ transaction }: Writer, id: string, credential: MethodRow['credential']) {
  await transaction(METHODS).where({ id }).update({ credential, lastUsedAt: transaction.fn.now() });
}

/** Counted for the account, whatever the network or the sign-in, since only someone with the password gets this far. */
async function countWrongCode(writer: Writer, user: UserRow) {
  const wrongCodes = user.wrongCodes + 1;
  const wait = findWait(wrongCodes);
  const codesRefusedUntil = wait > 0 ? new Date(Date.now() + wait) : null;
  await writer.transaction(users.name).where({ id: user.id }).update({ wrongCodes, codesRefusedUntil });
  if (wrongCodes === FREE_GUESSES) await notifyOwner(writer, user, 'wrong-codes');
}

async function checkRecoveryCode(writer: Writer, user: UserRow, code: string) {
  if (!(await spendRecoveryCode(writer.transaction, user.id, code)))
    return badInput({ code: 'That recovery code is wrong, or has already been used' });
  await notifyOwner(writer, user, 'recovery-code-used');
  return undefined;
}

/** Each check returns its refusal, because throwing would roll back the count of wrong codes. */
export function createSignInStore({ config, database }: Runtime) {
  const passkeys = createPasskeys(config.publicUrl);

  async function listUsable(from: Database, userId: string) {
    const methods = await listMethods(from, userId);
    const app = methods.find((method) => method.kind === 'authenticator');
    const key = app && decryptKey(config.secret, app.credential);
    return {
      app: app && key ? { ...app, key } : undefined,
      keys: methods
        .filter((method) => method.kind === 'passkey')
        .filter(({ credential }) => passkeys.isUsable(credential)),
    };
  }

  async function checkPasskey(writer: Writer, user: UserRow, token: string, json: string) {
    for (const { id, credential } of (await listUsable(writer.transaction, user.id)).keys) {
      const verified = await passkeys.verify(token, json, credential);
      if (verified) return recordUse(writer, id, verified);
    }
    return new ApiError(400, 'That passkey is not one of this account’s. Try another, or type a code.');
  }

  async function checkAppCode(writer: Writer, user: UserRow, code: string) {
    const { app } = await listUsable(writer.transaction, user.id);
    if (!app)
      return badInput({ code: 'This account has no authenticator app that works. Use a recovery code' });
    const wait = user.codesRefusedUntil ? Date.parse(user.codesRefusedUntil) - Date.now() : 0;
    if (wait > 0) {
      const roundedUp = formatElapsed(wait + 60_000);
      return new ApiError(429, `Too many wrong codes. Use a recovery code, or try again in ${roundedUp}.`);
    }
    const step = findStep(app.key, code);
    if (step === undefined) {
      await countWrongCode(writer, user);
      return badInput({ code: 'That is not the code that the app shows now' });
    }
    if (step <= app.credential.lastStep)
      return badInput({ code: 'That code has already been used. Wait for the app to show the next one' });
    return recordUse(writer, app.id, { ...app.credential, lastStep: step });
  }

  function check(writer: Writer, user: UserRow, { token, code, passkey }: Proof) {
    if (passkey) return checkPasskey(writer, user, token, passkey);
    if (!code) throw badInput({ code: 'Code is required' });
    return (looksLikeRecoveryCode(code) ? checkRecoveryCode : checkAppCode)(writer, user, code);
  }

  return {
    begin: (userId: string, credentialVersion: number) =>
      issueChallenge(database, { userId, credentialVersion, purpose: 'sign-in' }),

    async listChoices(token: string) {
      const { app, keys } = await listUsable(database, (await getSigningIn(database, token)).id);
      const credentials = keys.map(({ credential }) => credential);
      return {
        hasAuthenticator: Boolean(app),
        passkey: credentials.length > 0 ? await passkeys.requestOptions(token, credentials) : null,
      };
    },

    async finish(caller: Caller, proof: Proof) {
      // Before the lock too, so that a stranger's requests never take it.
      await getSigningIn(database, proof.token);
      const { user, refusal } = await withAccountsLock(database, caller, async (writer) => {
        const user = await getSigningIn(writer.transaction, proof.token);
        const refusal = await check(writer, user, proof);
        if (refusal) return { user, refusal };
        await endChallenge(writer.transaction, proof.token);
        await writer
          .transaction(users.name)
          .where({ id: user.id })
          .update({ wrongCodes: 0, codesRefusedUntil: null });
        return { user };
      });
      if (refusal) throw refusal;
      return user;
    },
  };
}
