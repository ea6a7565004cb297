import { readFile } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { decodeText } from '@cairn/runtime/decode-text';
import { inParts } from './parts';
import type { Question } from './protocol';

export async function* readPlain({ path }: Question) {
  yield* inParts(Readable.from([await decodeText(await readFile(path))]));
}
