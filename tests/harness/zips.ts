import { crc32, deflateRawSync } from 'node:zlib';

function littleEndian(...fields) {
  return Buffer.concat(
    fields.map(([size, value]) => {
      const bytes = Buffer.alloc(size);
      bytes.writeUIntLE(value, 0, size);
      return bytes;
    }),
  );
}

/**
 * Written by hand, because a library refuses to make the bad ones. An entry is `[name, bytes, lies]`.
 * A name that is a Buffer goes in as it is, with no mark of its encoding.
 */
export function buildZip(entries) {
  const [body, directory] = [[], []];
  let end = 0;
  for (const [name, content, lies = {}] of entries) {
    const [rawName, bytes] = [Buffer.from(name), Buffer.from(content)];
    const { method = 8, size = bytes.length, checksum = crc32(bytes), mode = 0o100644, offset = end } = lies;
    const packed = method === 8 ? deflateRawSync(bytes) : bytes;
    const flags = (Buffer.isBuffer(name) ? 0 : 0x800) | (lies.isEncrypted ? 1 : 0);
    // prettier-ignore
    const facts = [[2, 20], [2, flags], [2, method], [4, 0], [4, checksum], [4, packed.length], [4, size], [2, rawName.length], [2, 0]];
    const local = Buffer.concat([littleEndian([4, 0x04034b50], ...facts), rawName, packed]);
    directory.push(
      littleEndian([4, 0x02014b50], [2, 0x314], ...facts, [6, 0], [4, mode * 2 ** 16], [4, offset]),
      rawName,
    );
    if (offset !== end) continue;
    body.push(local);
    end += local.length;
  }
  const listing = Buffer.concat(directory);
  const count = [2, entries.length];
  const last = littleEndian([4, 0x06054b50], [4, 0], count, count, [4, listing.length], [4, end], [2, 0]);
  return Buffer.concat([...body, listing, last]);
}
