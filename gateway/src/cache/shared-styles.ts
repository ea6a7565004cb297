import { createHash } from 'node:crypto';
import { constants, crc32, deflateRawSync } from 'node:zlib';

/** Ends on a byte boundary without ending the stream, so that another deflate stream can follow. */
const JOINABLE = { finishFlush: constants.Z_SYNC_FLUSH };
/** Half the time of the default level, for 5% more bytes. */
const FAST = { level: 2 };
/** Clearing zlib's usual tables takes longer than compressing a page's head. */
const SHORT_HEAD = { ...FAST, ...JOINABLE, chunkSize: 1024, windowBits: 10, memLevel: 4 };
const REST = { ...FAST, chunkSize: 6144 };
/** RFC 1952: deflate, with no name, time or known system. */
const GZIP_HEADER = Buffer.from([0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff]);

/** Most of a page is the same style sheet. It is encoded, hashed and compressed here, once. */
export function prepareStyles(text: string) {
  const bytes = Buffer.from(text);
  return {
    text,
    bytes,
    digest: createHash('sha1').update(bytes).digest(),
    deflated: deflateRawSync(bytes, { ...JOINABLE, level: constants.Z_BEST_COMPRESSION }),
  };
}

export type SharedStyles = ReturnType<typeof prepareStyles>;

/** Gzips a page by compressing only what comes before and after its style sheet. */
export function gzipAround(before: Buffer, styles: SharedStyles, after: Buffer) {
  const trailer = Buffer.allocUnsafe(8);
  trailer.writeUInt32LE(crc32(after, crc32(styles.bytes, crc32(before))), 0);
  trailer.writeUInt32LE(before.length + styles.bytes.length + after.length, 4);
  return Buffer.concat([
    GZIP_HEADER,
    deflateRawSync(before, SHORT_HEAD),
    styles.deflated,
    deflateRawSync(after, REST),
    trailer,
  ]);
}
