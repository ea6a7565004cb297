import { createHash, createHmac } from 'node:crypto';
import type { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { alreadySaved, ApiError, isApiError, toSavedRecord } from '@cairn/contracts';
import { decrypt, encrypt } from '../base/cipher';
import type { Database } from './database';
import type { Caller } from './table';

const KEYS = 'runtime.idempotency_keys';
const DAYS_KEPT = 30;

interface KeyRow {
  id: string;
  fingerprint: string;
  /** What the write returned. Committed with the change, so the response can be rebuilt after a crash. */
  result: Buffer | null;
  answer: Buffer | null;
}

interface KeyedCall {
  key: string;
  caller: Caller;
  method: string;
  url: string;
  /** The parsed JSON. */
  body?: unknown;
  /** The body of a route that streams. */
  file?: Readable;
  /** False for a route that answers 204. */
  hasAnswer: boolean;
}

const isVersioned = (body: unknown): body is object => body instanceof Object && 'updatedAt' in body;

/** Runs a handler whose request has an `Idempotency-Key`. A handler that writes nothing leaves no key. */
export async function answerOnce(
  database: Database,
  secret: string,
  { key, caller, method, url, body, file, hasAnswer }: KeyedCall,
  handle: () => Promise<unknown>,
) {
  if (!/^[ -~]{1,255}$/.test(key))
    throw new ApiError(400, 'The Idempotency-Key must be 1 to 255 printable ASCII characters');
  const derive = (use: string, text = '') =>
    createHmac('sha256', secret).update(
      JSON.stringify([use, caller.actor?.id ?? caller.ownerIds?.[0], key, text]),
    );
  const id = derive('id').digest('hex');
  // Responses hold personal data and tokens. The key is never stored, so a backup reveals neither.
  const cipherKey = derive('cipher').digest();

  // A post's `updatedAt` says what its writer had seen. The first try moved it, so after a reload it differs.
  const words = method === 'POST' && isVersioned(body) ? { ...body, updatedAt: undefined } : body;
  const requestHash = createHash('sha256').update(JSON.stringify([method, url, words]));
  // Paused, so that this listener does not consume the file before the handler does.
  file?.pause().on('data', (chunk: Buffer) => requestHash.update(chunk));
  const fingerprint = () => derive('words', requestHash.copy().digest('hex')).digest('hex');

  const keyRow = (from: Database) => from<KeyRow>(KEYS).where({ id });
  function refuse({ answer, result }: KeyRow) {
    const saved = toSavedRecord(decrypt(cipherKey, answer ?? result));
    // All visitors share one key space, so a guessed key must not reveal content.
    return alreadySaved(caller.audience === 'board' ? saved : { id: saved.id });
  }
  async function replay(row: KeyRow) {
    if (file && !file.readableEnded) await finished(file.resume());
    if (row.fingerprint !== fingerprint() || (hasAnswer && !row.answer)) throw refuse(row);
    return { answer: decrypt(cipherKey, row.answer), isReplay: true };
  }

  const earlier = await keyRow(database).first();
  if (earlier?.answer) return replay(earlier);

  const state = { hasKey: false, isReplay: false };
  caller.saveOnce = async <Result>(transaction: Database, work: () => Promise<Result>) => {
    if (state.hasKey) return work();
    state.hasKey = true;
    try {
      // Blocks on a concurrent request with the same key, in any process.
      const claimed = await transaction(KEYS)
        .insert({ id, fingerprint: fingerprint() }, 'id')
        .onConflict('id')
        .ignore();
      if (claimed.length > 0) {
        const result = await work();
        await keyRow(transaction).update({ result: encrypt(cipherKey, result) });
        return result;
      }
      const duplicate = (await keyRow(transaction).first()) as KeyRow;
      if (duplicate.fingerprint !== fingerprint()) throw refuse(duplicate);
      state.isReplay = true;
      return decrypt(cipherKey, duplicate.result) as Result;
    } catch (error) {
      state.hasKey = false;
      throw error;
    }
  };

  let answer: unknown;
  try {
    answer = await handle();
  } catch (error) {
    // Validation may have failed only because a duplicate request has just saved.
    const duplicate =
      isApiError(error) && error.status < 500 && !state.hasKey && (await keyRow(database).first());
    if (duplicate) return replay(duplicate);
    throw error;
  }
  if (!state.hasKey) return { answer, isReplay: false };

  const [kept] = await keyRow(database)
    .with('swept', (old) =>
      old.from(KEYS).whereRaw('"createdAt" < now() - make_interval(days => ?)', [DAYS_KEPT]).delete(),
    )
    .update({ answer: database.raw('coalesce(answer, ?)', [encrypt(cipherKey, answer)]) }, ['answer']);
  return { answer: kept ? decrypt(cipherKey, kept.answer) : answer, isReplay: state.isReplay };
}
