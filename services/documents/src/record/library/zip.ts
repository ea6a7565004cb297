import { Zip, ZipPassThrough } from 'fflate';

export interface ZipEntry {
  path: string;
  date: string;
  open: () => Promise<AsyncIterable<Uint8Array> | Uint8Array[]> | Uint8Array[];
}

/** ZIP dates have no time zone and a limited range of years. */
const toZipDate = (date: string) => new Date(`${['1981-01-01', date, '2098-01-01'].sort()[1]}T12:00`);

/**
 * Streams one file at a time, with backpressure. Nothing is compressed, since most documents already are and it
 * costs CPU. The total must stay under 4 GB.
 */
export async function* streamZip(entries: ZipEntry[]) {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    ready.push(bytes);
  });
  for (const { path, date, open } of entries) {
    const file = Object.assign(new ZipPassThrough(path), { mtime: toZipDate(date) });
    zip.add(file);
    for await (const bytes of await open()) {
      file.push(bytes);
      yield* ready.splice(0);
    }
    file.push(new Uint8Array(), true);
  }
  zip.end();
  yield* ready;
}
