import { SetupError, type Schema } from '@cairn/runtime';
import { z } from 'zod';

export const MANIFEST = 'manifest.json';

/** Only in an encrypted copy: SECRET and the server's portable settings. */
export const SETTINGS = 'settings.json';

/** The layout of the archive. A new table or column is a migration, and needs no new format. */
export const FORMAT = 1;

/** A key becomes a path on disk. */
export const FILE_KEY = /^[\w-]+$/;

const digest = z.object({ size: z.int().nonnegative(), sha256: z.string() });
export type Digest = z.output<typeof digest>;

const heading = z.object({ product: z.literal('cairn'), format: z.int().positive() });

const manifest = heading.extend({
  createdAt: z.iso.datetime(),
  /** The migrations that had been applied, by schema. */
  migrations: z.record(z.string(), z.array(z.string())),
  sequences: z.record(z.string(), z.string().regex(/^-?\d+$/)),
  tables: z.array(digest.extend({ name: z.string(), columns: z.array(z.string()), rows: z.int() })),
  files: z.array(digest.extend({ key: z.string().regex(FILE_KEY), mimeType: z.string() })),
  /** The keys of files that storage had lost or damaged when the archive was made. */
  lostFiles: z.array(z.string()),
});
export type Manifest = z.output<typeof manifest>;

export const tableEntry = (name: string) => `database/${name}.csv`;
export const fileEntry = (key: string) => `files/${key}`;

/** The fault is in this archive, so another may do. */
export class BadArchiveError extends SetupError {}

export const refusals = {
  foreign: (path: string) => new BadArchiveError(`${path} is not a Cairn backup.`),
  truncated: (path: string) =>
    new BadArchiveError(`${path} is truncated. Copy it again, or use another backup.`),
  altered: (path: string, how: string) =>
    new BadArchiveError(
      `${path} is damaged or has been altered: ${how}. Copy it again, or use another backup.`,
    ),
  newer: (path: string, sign: string) =>
    new SetupError(`${path} was made by a newer version of Cairn (${sign}). Upgrade Cairn to restore it.`),
};

/** Names in an archive are untrusted, and may hold terminal control characters. */
export const quoted = (name: string) => JSON.stringify(name.slice(0, 100));

function tryParseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function readSettings(path: string, text: string) {
  const { data } = z.record(z.string().regex(/^[A-Z\d_]+$/), z.string()).safeParse(tryParseJson(text));
  if (!data) throw refusals.altered(path, 'its settings cannot be read');
  return data;
}

export function readManifest(path: string, text: string, schemas: Schema[]) {
  const json = tryParseJson(text);
  const format = heading.safeParse(json).data?.format;
  if (!format) throw refusals.foreign(path);
  if (format > FORMAT) throw refusals.newer(path, `format ${format}`);
  const { data } = manifest.safeParse(json);
  if (!data) throw refusals.altered(path, 'its manifest cannot be read');

  for (const [name, applied] of Object.entries(data.migrations)) {
    const known = Object.keys(schemas.find((schema) => schema.name === name)?.migrations ?? {});
    const unknown = applied.find((migration) => !known.includes(migration));
    if (unknown) throw refusals.newer(path, `migration ${quoted(`${name}/${unknown}`)}`);
  }
  return data;
}
