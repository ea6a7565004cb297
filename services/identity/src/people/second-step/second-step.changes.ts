import type { Database, Writer } from '@cairn/runtime';
import { METHODS, users, type UserRow } from '../../core/tables';
import { notifyBoard, queueNotices, type Cause } from '../notices/notices.store';
import type { Authenticator } from './authenticator';
import type { Passkey } from './passkeys';
import { recoveryCodesOf } from './recovery-codes';

export type MethodRow = {
  id: string;
  userId: string;
  name: string;
  createdAt: string;
  lastUsedAt: string | null;
} & ({ kind: 'authenticator'; credential: Authenticator } | { kind: 'passkey'; credential: Passkey });

export const methodsOf = (database: Database, userId: string) =>
  database<MethodRow>(METHODS).where({ userId });

export const listMethods = async (database: Database, userId: string) =>
  await methodsOf(database, userId).orderBy(['createdAt', 'id']);

export const notifyOwner = (writer: Writer, user: UserRow, change: Cause['change']) =>
  queueNotices(writer, [user], user, { change });

/** Brings the account's row up to date with its methods, which also gives history its entry. */
export async function recordMethodChange(
  writer: Writer,
  user: UserRow,
  { endsSessions }: { endsSessions: boolean },
) {
  const hasSecondStep = Boolean(await methodsOf(writer.transaction, user.id).first());
  if (!hasSecondStep) await recoveryCodesOf(writer.transaction, user.id).delete();
  const credentialVersion = user.credentialVersion + (endsSessions ? 1 : 0);
  return writer.update(users, {
    where: { id: user.id },
    set: { hasSecondStep, credentialVersion, wrongCodes: 0, codesRefusedUntil: null },
  });
}

/** For a lost phone, which may still be signed in. False if the account had no second step. */
export async function clearSecondStep(writer: Writer, id: string, byName?: string) {
  const user = await writer.lock(users, { id });
  if (!user.hasSecondStep) return false;
  await methodsOf(writer.transaction, id).delete();
  await recordMethodChange(writer, user, { endsSessions: true });
  await notifyBoard(writer, user, { change: 'second-step-cleared', byName });
  return true;
}
