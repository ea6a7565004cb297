import { stat } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import { describeError, SetupError, type Schema } from '@cairn/runtime';
import type { Header } from 'tar-stream';
import { isSame, measure, readArchive, type Bytes, type Watcher } from './archive';
import {
  fileEntry,
  MANIFEST,
  quoted,
  readManifest,
  readSettings,
  refusals,
  SETTINGS,
  tableEntry,
  type Digest,
  type Manifest,
} from './manifest';

const MAX_MANIFEST_BYTES = 64 * 2 ** 20;

/** An archive that has been fully read and checked. */
export interface Verified {
  path: string;
  size: number;
  manifest: Manifest;
  /** Those of the server that made it, if it was encrypted. */
  settings: Record<string, string>;
}

/** `tar` puts "./" in front when a person packs a folder again. */
export const entryName = ({ name }: Header) => name.replace(/^\.\//, '');

/** The entries that the manifest does not list. */
export const isDescription = (name: string) => name === MANIFEST || name === SETTINGS;

function refuseUnsafe(path: string, { name, type }: Header) {
  if (/^\/|\\|(^|\/)\.\.(\/|$)/.test(name))
    throw new SetupError(`${path} is not safe to restore: ${quoted(name)} leads out of the archive.`);
  if (type !== 'file' && type !== 'directory')
    throw new SetupError(`${path} is not safe to restore: ${quoted(name)} is not a plain file.`);
}

export async function computeDigest(source: Bytes) {
  const { bytes, digest } = measure(source);
  while (!(await bytes.next()).done);
  return digest();
}

export function requireAsListed({ path, manifest }: Verified, found: Map<string, Digest>) {
  const listed = new Map<string, Digest>([
    ...manifest.tables.map((table) => [tableEntry(table.name), table] as const),
    ...manifest.files.map((file) => [fileEntry(file.key), file] as const),
  ]);
  for (const [name, digest] of listed) {
    if (!found.has(name)) throw refusals.altered(path, `${quoted(name)} is missing`);
    if (!isSame(digest, found.get(name)))
      throw refusals.altered(path, `${quoted(name)} does not match its hash`);
  }
  const extra = [...found.keys()].find((name) => !listed.has(name));
  if (extra !== undefined) throw refusals.altered(path, `${quoted(extra)} is not in its manifest`);
}

function refusalFor(path: string, error: unknown, hasEntries: boolean) {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (error instanceof SetupError || code === 'ABORT_ERR') return error;
  if (syscall) return new SetupError(`${path} could not be read: ${describeError(error)}.`);
  if (code === 'Z_BUF_ERROR') return refusals.truncated(path);
  if (code?.startsWith('Z_')) return refusals.altered(path, 'its checksum is wrong');
  if (!hasEntries) return refusals.foreign(path);
  return refusals.altered(path, 'it cannot be unpacked');
}

/** Reads the whole archive and writes nothing. `schemas` are those that this version knows. */
export async function verifyArchive(
  path: string,
  schemas: Schema[],
  watcher: Watcher = {},
): Promise<Verified> {
  const found = new Map<string, Digest>();
  const texts = new Map<string, string>();
  let size = 0;

  async function visit(header: Header, bytes: Bytes) {
    refuseUnsafe(path, header);
    const name = entryName(header);
    if (found.has(name)) throw refusals.altered(path, `${quoted(name)} is in it twice`);
    if (header.type === 'directory') await computeDigest(bytes);
    else if (isDescription(name) && !texts.has(name) && header.size <= MAX_MANIFEST_BYTES)
      texts.set(name, await text(measure(bytes).bytes));
    else found.set(name, await computeDigest(bytes));
  }

  try {
    const file = await stat(path);
    if (!file.isFile()) throw refusals.foreign(path);
    size = file.size;
    const onRead = (done: number) => watcher.onProgress?.('Checking the archive', done, size);
    await readArchive(path, { ...watcher, onRead }, visit);
  } catch (error) {
    throw refusalFor(path, error, found.size + texts.size > 0);
  }

  const manifest = readManifest(path, texts.get(MANIFEST) ?? '', schemas);
  const archive = { path, size, manifest, settings: readSettings(path, texts.get(SETTINGS) ?? '{}') };
  requireAsListed(archive, found);
  return archive;
}
