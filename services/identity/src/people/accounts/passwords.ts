import { hash, verify } from '@node-rs/argon2';

// The library's algorithm is Argon2id; these costs are OWASP's baseline for it.
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

// Keyboards differ in whether "é" is one character or two.
const normalize = (password: string) => password.normalize('NFC');

export function hashPassword(password: string) {
  return hash(normalize(password), COST);
}

/** Takes the same time whether or not the account exists, so timing does not reveal accounts. */
export async function verifyPassword(password: string, passwordHash: string | undefined) {
  if (passwordHash) return verify(passwordHash, normalize(password));
  await hashPassword(password);
  return false;
}
