import type { MethodKind } from '@cairn/contracts';
import { hashToken, makeToken, type Database } from '@cairn/runtime';
import { users, type UserRow } from '../../core/tables';

const CHALLENGES = 'identity.challenges';
const MINUTES = 15;

/** Stands for a password that was just given: either a sign-in or the setup of a method is half done. */
interface Challenge {
  userId: string;
  /** A new password, like anything else that ends sessions, ends the challenge. */
  credentialVersion: number;
  purpose: 'sign-in' | MethodKind;
  encryptedKey?: string | null;
}

export async function issueChallenge(database: Database, challenge: Challenge) {
  const { token, tokenHash } = makeToken();
  await database(CHALLENGES).whereRaw('"expiresAt" <= now()').delete();
  const expiresAt = database.raw('now() + make_interval(mins => ?)', [MINUTES]);
  await database(CHALLENGES).insert({ ...challenge, tokenHash, expiresAt });
  return token;
}

const byToken = (database: Database, token: string) =>
  database(CHALLENGES).where({ tokenHash: hashToken(token) });

export async function findChallenge(database: Database, token: string) {
  const challenge = await byToken(database, token)
    .whereRaw('"expiresAt" > now()')
    .first<Challenge | undefined>();
  if (!challenge) return undefined;
  const { userId: id, credentialVersion } = challenge;
  const user = await database<UserRow>(users.name).where({ id, credentialVersion }).first();
  return user && { ...challenge, user };
}

export const endChallenge = (database: Database, token: string) => byToken(database, token).delete();
