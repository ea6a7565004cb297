import { ApiError, badInput, fullName, type MethodKind, type NewMethod } from '@cairn/contracts';
import { countRows, firstOrThrow, type Caller, type Runtime, type Writer } from '@cairn/runtime';
import { getPolicy, METHODS, signInPolicy, users, writeAsMember, type UserRow } from '../../core/tables';
import { createAuthenticator, decryptKey, findStep } from './authenticator';
import { endChallenge, findChallenge, issueChallenge } from './challenges';
import { createPasskeys } from './passkeys';
import { recoveryCodesOf, replaceRecoveryCodes } from './recovery-codes';
import {
  clearSecondStep,
  listMethods,
  methodsOf,
  notifyOwner,
  recordMethodChange,
  type MethodRow,
} from './second-step.changes';

const MAX_PASSKEYS = 10;

/** The gateway has checked the caller's password before any of these changes, or before the setup that `add` ends. */
export function createMethodStore({ config, database }: Runtime) {
  const passkeys = createPasskeys(config.publicUrl);

  const isUsable = (method: MethodRow) =>
    method.kind === 'passkey'
      ? passkeys.isUsable(method.credential)
      : decryptKey(config.secret, method.credential) !== undefined;

  const changeOwn = <Result>(
    caller: Caller,
    id: string,
    work: (writer: Writer, user: UserRow) => Promise<Result>,
  ) =>
    writeAsMember(
      database,
      caller,
      async (writer) => work(writer, await writer.lock(users, { id })),
      'own-account',
    );

  async function verifyPasskey({ token, passkey = '', name = 'Passkey' }: NewMethod) {
    const credential = await passkeys.verifyNew(token, passkey);
    if (!credential) throw new ApiError(400, 'That passkey could not be checked. Please try again.');
    return { kind: 'passkey', name, credential };
  }

  function verifyAuthenticator({ code = '' }: NewMethod, encryptedKey: string) {
    const key = decryptKey(config.secret, { encryptedKey, lastStep: 0 });
    const lastStep = key === undefined ? undefined : findStep(key, code);
    if (lastStep === undefined) throw badInput({ code: 'That is not the code that the app shows now' });
    return { kind: 'authenticator', name: 'Authenticator app', credential: { encryptedKey, lastStep } };
  }

  return {
    async getStatus(userId: string) {
      const methods = (await listMethods(database, userId)).map((method) => {
        const { id, kind, name, createdAt, lastUsedAt } = method;
        return { id, kind, name, createdAt, lastUsedAt, isUsable: isUsable(method) };
      });
      return {
        methods,
        recoveryCodesLeft: await countRows(recoveryCodesOf(database, userId)),
        isRequired: (await getPolicy(database)).isRequired,
        allowsPasskeys: passkeys.isAllowed,
      };
    },

    async beginSetup(userId: string, purpose: MethodKind, siteName: string) {
      const user = await firstOrThrow(users, database(users.name).where({ id: userId }));
      const challenge = { userId, credentialVersion: user.credentialVersion, purpose };
      if (purpose === 'authenticator') {
        const { encryptedKey, ...authenticator } = createAuthenticator(config.secret, siteName, user.email);
        return {
          token: await issueChallenge(database, { ...challenge, encryptedKey }),
          authenticator,
          passkey: null,
        };
      }
      if (!passkeys.isAllowed)
        throw new ApiError(409, 'Passkeys need the site to have an https address with a name');
      const existing = (await listMethods(database, userId)).flatMap((method) =>
        method.kind === 'passkey' ? [method.credential] : [],
      );
      if (existing.length >= MAX_PASSKEYS)
        throw new ApiError(409, `An account can have ${MAX_PASSKEYS} passkeys. Remove one first.`);
      const token = await issueChallenge(database, challenge);
      return {
        token,
        authenticator: null,
        passkey: await passkeys.creationOptions(token, siteName, user, existing),
      };
    },

    /** A new authenticator app takes the place of the old one. */
    add: (caller: Caller, userId: string, proof: NewMethod) =>
      changeOwn(caller, userId, async (writer, user) => {
        const { transaction } = writer;
        const setup = await findChallenge(transaction, proof.token);
        if (setup?.userId !== userId || setup.purpose === 'sign-in')
          throw new ApiError(
            409,
            'This setup has expired or is already finished. Close it, and check your list.',
          );
        const method = setup.encryptedKey
          ? verifyAuthenticator(proof, setup.encryptedKey)
          : await verifyPasskey(proof);
        await endChallenge(transaction, proof.token);
        const replaced =
          setup.purpose === 'authenticator' &&
          (await methodsOf(transaction, userId).where({ kind: setup.purpose }).delete());
        await transaction(METHODS).insert({ ...method, userId });
        await notifyOwner(writer, user, `${setup.purpose}-added`);
        return {
          // Sessions from before the first method never took a second step.
          user: await recordMethodChange(writer, user, {
            endsSessions: !user.hasSecondStep || Boolean(replaced),
          }),
          recoveryCodes: user.hasSecondStep ? [] : await replaceRecoveryCodes(transaction, userId),
        };
      }),

    remove: (caller: Caller, userId: string, id: string) =>
      changeOwn(caller, userId, async (writer, user) => {
        const [removed] = await methodsOf(writer.transaction, userId).where({ id }).delete('kind');
        if (!removed) throw new ApiError(404, 'Method not found');
        const changed = await recordMethodChange(writer, user, { endsSessions: true });
        if (!changed.hasSecondStep && (await getPolicy(writer.transaction)).isRequired)
          throw new ApiError(
            409,
            'This site requires a second step. Add another before you remove this one.',
          );
        await notifyOwner(writer, user, `${removed.kind}-removed`);
        return changed;
      }),

    replaceCodes: (caller: Caller, userId: string) =>
      changeOwn(caller, userId, async (writer, user) => {
        if (!user.hasSecondStep) throw new ApiError(409, 'Add a passkey or an authenticator app first');
        await recordMethodChange(writer, user, { endsSessions: false });
        await notifyOwner(writer, user, 'recovery-codes-replaced');
        return replaceRecoveryCodes(writer.transaction, userId);
      }),

    clear: (caller: Caller, id: string) =>
      writeAsMember(database, caller, async (writer) => {
        if (id === caller.actor?.id) throw new ApiError(409, 'Change your own second step under My Account');
        await clearSecondStep(writer, id, caller.actor && fullName(caller.actor));
      }),

    setRequired: (caller: Caller, isRequired: boolean) =>
      writeAsMember(database, caller, async (writer) => {
        if (isRequired && !(await listMethods(writer.transaction, caller.actor?.id ?? '')).some(isUsable))
          throw new ApiError(409, 'Set up your own second step first, under My Account');
        if ((await getPolicy(writer.transaction)).isRequired !== isRequired)
          await writer.update(signInPolicy, { where: { id: 'site' }, set: { isRequired } });
      }),
  };
}
