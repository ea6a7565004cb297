import { createHmac } from 'node:crypto';
import { decrypt, encrypt } from '@cairn/runtime';
import { Secret, TOTP } from 'otpauth';

export interface Authenticator {
  encryptedKey: string;
  /** The 30-second step of the last code that was accepted. No code up to it works again. */
  lastStep: number;
}

const deriveKey = (siteSecret: string) => createHmac('sha256', siteSecret).update('authenticator').digest();

export function createAuthenticator(siteSecret: string, issuer: string, label: string) {
  const secret = new Secret({ size: 20 });
  return {
    // Apps split the name at a colon.
    uri: new TOTP({ issuer: issuer.replaceAll(':', ' '), label, secret }).toString(),
    key: secret.base32,
    encryptedKey: encrypt(deriveKey(siteSecret), secret.base32).toString('base64'),
  };
}

/** Undefined if it was encrypted under another SECRET. */
export function decryptKey(siteSecret: string, { encryptedKey }: Authenticator) {
  try {
    return decrypt(deriveKey(siteSecret), Buffer.from(encryptedKey, 'base64')) as string;
  } catch {
    return undefined;
  }
}

/** The step that a code belongs to, allowing for a clock that is one step off. Undefined if the code is wrong. */
export function findStep(key: string, typed: string, timestamp = Date.now()) {
  const token = typed.replace(/[\s-]/g, '');
  if (!/^\d{6}$/.test(token)) return undefined;
  const totp = new TOTP({ secret: key });
  const drift = totp.validate({ token, timestamp, window: 1 });
  return drift === null ? undefined : totp.counter({ timestamp }) + drift;
}
