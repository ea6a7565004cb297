import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { PassThrough } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { extract, pack, type Header } from 'tar-stream';
import type { Digest } from './manifest';

export type Bytes = AsyncIterable<Buffer> | Iterable<Buffer>;
export type AddEntry = (name: string, size: number, bytes: Bytes) => Promise<Digest>;

/** Progress reporting, in bytes, and cancellation. */
export interface Watcher {
  signal?: AbortSignal;
  onProgress?: (step: string, done: number, total: number) => void;
}

const CHUNK = 256 * 1024;
const GZIP_MARK = 0x1f;

/** Passes bytes through. `digest` gives their size and hash once they are consumed. */
export function measure(source: Bytes) {
  const hash = createHash('sha256');
  let size = 0;
  async function* bytes() {
    for await (const chunk of source) {
      hash.update(chunk);
      size += chunk.length;
      yield chunk;
    }
  }
  return { bytes: bytes(), digest: (): Digest => ({ size, sha256: hash.digest('hex') }) };
}

export const isSame = (a: Digest, b?: Digest) => a.size === b?.size && a.sha256 === b.sha256;

// tar-stream's streams behave as Node's do, but have types of their own.
const asWritable = (stream: unknown) => stream as NodeJS.WritableStream;
const asReadable = (stream: unknown) => stream as NodeJS.ReadableStream;

/** Writes a .tar.gz that only its owner may read, and flushes it to disk. */
export async function writeArchive<Result>(
  path: string,
  { signal }: Watcher,
  fill: (add: AddEntry) => Promise<Result>,
) {
  const tar = pack();
  // Most of the bytes are PDFs and photographs, which no higher level shrinks.
  const gzip = createGzip({ level: 1, chunkSize: CHUNK });
  const file = createWriteStream(path, { mode: 0o600, flush: true });

  const add: AddEntry = async (name, size, source) => {
    const { bytes, digest } = measure(source);
    await pipeline(bytes, asWritable(tar.entry({ name, size, mode: 0o600 })));
    return digest();
  };

  try {
    const writing = pipeline(asReadable(tar), gzip, file, { signal });
    const filling = fill(add).then((result) => {
      tar.finalize();
      return result;
    });
    return (await Promise.all([filling, writing]))[0];
  } finally {
    tar.destroy();
  }
}

/** Calls `visit` for each entry, which it must read to the end. Writes nothing to disk. */
export async function readArchive(
  path: string,
  { signal, onRead }: Pick<Watcher, 'signal'> & { onRead: (bytes: number) => void },
  visit: (header: Header, bytes: Bytes) => Promise<void>,
) {
  // Safari unzips what it downloads, which leaves a plain tar.
  const [first = GZIP_MARK] = await buffer(createReadStream(path, { end: 0 }));
  const unzip = first === GZIP_MARK ? createGunzip({ chunkSize: CHUNK }) : new PassThrough();
  const file = createReadStream(path, { highWaterMark: CHUNK });
  const tar = extract();
  const reading = pipeline(file, unzip, asWritable(tar), { signal });

  async function visitAll() {
    for await (const entry of tar) {
      await visit(entry.header, entry as AsyncIterable<Buffer>);
      onRead(file.bytesRead);
    }
  }

  // A failure of either side aborts the other, and only the first error has the cause.
  let cause: unknown;
  const noteCause = (error: unknown) => void (cause ??= error);
  await Promise.all([reading.catch(noteCause), visitAll().catch(noteCause)]);
  if (cause) throw cause as Error;
}
