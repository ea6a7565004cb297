import { hash, verify } from '@node-rs/argon2';

// The library's algorithm is Argon2id; these costs are OWASP's baseline for it.
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

// Keyboards differ in whether "é" is one character or two.
const normalized = (password: string) => password.normalize('NFC');

export function hashPassword(password: string) {
  return hash(normalized(password), COST);
}

/** Takes as long with no account as with one, so the wait does not tell who has an account. */
export async function isRightPassword(password: string, passwordHash: string | undefined) {
  if (passwordHash) return verify(passwordHash, normalized(password));
  await hashPassword(password);
  return false;
}
