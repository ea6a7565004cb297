import { Zip, ZipPassThrough } from 'fflate';

export interface ZipEntry {
  path: string;
  date: string;
  open: () => Promise<AsyncIterable<Uint8Array> | Uint8Array[]> | Uint8Array[];
}

/** A ZIP knows no zone, and no year outside these. */
const toZipDate = (date: string) => new Date(`${['1981-01-01', date, '2098-01-01'].sort()[1]}T12:00`);

/**
 * Reads no faster than its own reader, one file at a time. Nothing is compressed: documents mostly
 * are already, and it would cost the site's time. The whole must stay under 4 GB.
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
