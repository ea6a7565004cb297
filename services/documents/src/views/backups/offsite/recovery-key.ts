import { createHash } from 'node:crypto';

export const FOLDER_PREFIX = 'cairn-';

/** Each key has a folder of its own, so two sites can share a bucket, and a key alone finds its copies. */
export const toFolder = (recipient: string) =>
  FOLDER_PREFIX + createHash('sha256').update(recipient).digest('hex').slice(0, 12);

export async function createRecoveryKey() {
  const { generateX25519Identity, identityToRecipient } = await import('age-encryption');
  const recoveryKey = await generateX25519Identity();
  return { recoveryKey, recipient: await identityToRecipient(recoveryKey) };
}

/** Throws if the recipient's checksum is wrong. */
export async function createEncrypter(recipient: string) {
  const encrypter = new (await import('age-encryption')).Encrypter();
  encrypter.addRecipient(recipient);
  return encrypter;
}

/** Reads a key as it is typed from paper, or an age identity file. Undefined if its checksum is wrong. */
export async function parseRecoveryKey(typed: string) {
  const { identityToRecipient } = await import('age-encryption');
  const characters = typed
    .replace(/^#.*/gm, '')
    .replace(/[\s-]/g, '')
    .toUpperCase()
    .replace(/^AGESECRETKEY[1IL]/, '')
    // A key has none of these, so each is its look-alike.
    .replaceAll('O', '0')
    .replaceAll('B', '8')
    .replace(/[1I]/g, 'L');
  const recoveryKey = `AGE-SECRET-KEY-1${characters}`;
  // The library's error quotes the key.
  const recipient = await identityToRecipient(recoveryKey).catch(() => undefined);
  return recipient === undefined ? undefined : { recoveryKey, folder: toFolder(recipient) };
}
