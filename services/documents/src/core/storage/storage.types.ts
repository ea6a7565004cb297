import type { Readable } from 'node:stream';

/** First and last byte, both included. */
export interface ByteRange {
  start: number;
  end: number;
}

export interface WholeFile {
  path: string;
  size: number;
  mimeType: string;
}

export interface Storage {
  /** Keeps a whole file, or nothing. The file at `path` may be gone afterward. */
  put(key: string, file: WholeFile): Promise<void>;
  read(key: string, range?: ByteRange): Promise<Readable>;
  /** Undefined when there is no such file. */
  getSize(key: string): Promise<number | undefined>;
  /** Succeeds when the file is already gone, and when a bucket refuses to give up its older versions. */
  remove(key: string): Promise<{ areVersionsLeft: boolean }>;
}

/** No `put` takes longer than this. */
export const PUT_DEADLINE_MS = 120_000;
