import { createReadStream, createWriteStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { ReadableStream } from 'node:stream/web';
import { gzipSync } from 'node:zlib';
import { createEncrypter } from '@cairn/documents/jobs';
import type { SiteConfig } from '@cairn/runtime';
import { pack } from 'tar-stream';
import type { Bytes } from './archive';
import { BadArchiveError, SETTINGS } from './manifest';

const AGE_MARK = 'age-encryption.org/';
const TAR_END_BYTES = 1024;

/** Errors pass through age's streams as they are. */
const toWebStream = (bytes: Bytes) => ReadableStream.from(bytes) as globalThis.ReadableStream<Uint8Array>;

/** A gzipped tar entry with no end mark. In front of an archive, it reads as that archive's first entry. */
async function packSettings({ secret, portableSettings }: SiteConfig) {
  const tar = pack();
  tar.entry(
    { name: SETTINGS, mode: 0o600 },
    JSON.stringify({ ...portableSettings, SECRET: secret }, null, 2),
  );
  tar.finalize();
  return gzipSync((await buffer(tar as AsyncIterable<Buffer>)).subarray(0, -TAR_END_BYTES));
}

/** The archive as an age file, with the settings that a bare machine lacks. Those are never written unencrypted. */
export async function encryptArchive(config: SiteConfig, path: string, recipient: string) {
  async function* plain() {
    yield await packSettings(config);
    yield* createReadStream(path) as AsyncIterable<Buffer>;
  }
  const encrypted = await (await createEncrypter(recipient)).encrypt(toWebStream(plain()));
  return encrypted as unknown as AsyncIterable<Buffer>;
}

/** False too for a file that cannot be read, which the archive's own check explains. */
export async function isEncrypted(path: string) {
  const start = await buffer(createReadStream(path, { end: AGE_MARK.length - 1 })).catch(() => '');
  return start.toString() === AGE_MARK;
}

interface Decryption {
  /** What errors call the source. */
  name: string;
  recoveryKey: string;
  to: string;
  signal?: AbortSignal;
}

/** age authenticates every chunk and the end, so this resolves only for a whole, unaltered file. */
export async function decryptArchive(source: Bytes, { name, recoveryKey, to, signal }: Decryption) {
  const decrypter = new (await import('age-encryption')).Decrypter();
  decrypter.addIdentity(recoveryKey);
  let sourceError: unknown;
  async function* read() {
    try {
      yield* source;
    } catch (error) {
      throw (sourceError = error);
    }
  }

  try {
    const plain = (await decrypter.decrypt(toWebStream(read()))) as unknown as AsyncIterable<Buffer>;
    await pipeline(plain, createWriteStream(to, { mode: 0o600 }), { signal });
  } catch (error) {
    const { syscall, message } = error as NodeJS.ErrnoException;
    if (sourceError || syscall) throw error;
    throw new BadArchiveError(
      message.includes('no identity matched')
        ? `This recovery key does not open ${name}. It needs the sheet that was in use when it was made.`
        : `${name} is truncated or damaged. Copy it again, or use another backup.`,
    );
  }
}
