import {
  alreadySaved,
  createApi,
  DAY_MS,
  toApiError,
  toSavedRecord,
  type ApiRequest,
  type SavedRecord,
} from '@cairn/contracts';
import { drafts, transport } from '@cairn/ui';
import { useRef, useState } from 'react';

/** After this long, identical text may be a new post, as when the power fails twice in a day. */
const REPEAT_MS = 15 * 60_000;

interface SaveKey {
  id: string;
  madeAt: number;
}

// `randomUUID` is missing on older phones, and wherever the site has no TLS.
const createKey = () => ({ id: crypto.getRandomValues(new Uint32Array(4)).join('-'), madeAt: Date.now() });

/** An old key with no draft left is unrelated to what is being written now. */
function resumeKey(draftName?: string) {
  if (!draftName) return undefined;
  const key = drafts.readKey(draftName) as SaveKey | null | undefined;
  if (key && (drafts.read(draftName) || Date.now() - key.madeAt < DAY_MS)) return key;
  drafts.discardKey(draftName);
  return undefined;
}

/** The first attempt changed `updatedAt`, which must not look like someone else's edit. */
function rebaseRequest({ updatedAt = '' }: SavedRecord, request: ApiRequest) {
  const body = request.body as { updatedAt?: string } | undefined;
  return body?.updatedAt && body.updatedAt < updatedAt
    ? { ...request, body: { ...body, updatedAt } }
    : request;
}

/**
 * On a weak signal a save may arrive and its response be lost, so every retry sends the same `Idempotency-Key`. A form
 * stores it beside its draft, where it survives a reload.
 */
export function useSaveKey(draftName?: string) {
  const inMemory = useRef<SaveKey>(undefined);
  const [wasTried] = useState(() => resumeKey(draftName) !== undefined);

  function take() {
    inMemory.current ??= resumeKey(draftName) ?? createKey();
    if (draftName) drafts.keepKey(draftName, inMemory.current);
    return inMemory.current;
  }

  function drop() {
    inMemory.current = undefined;
    if (draftName) drafts.discardKey(draftName);
  }

  /** The client for one try. */
  function createClient(onReplay: () => void) {
    const isFirstTry = !(inMemory.current ?? resumeKey(draftName));
    // Also for a form that makes its own calls, so that its draft is known to have been sent.
    if (draftName && drafts.read(draftName)) take();
    const made: string[] = [];
    return createApi(async (request) => {
      if (request.method === 'GET') return transport(request);
      // A save may make several calls, and each needs a key of its own.
      const call = `${request.method} ${request.url.split('?')[0]}`;
      const turn = made.filter((earlier) => earlier === call).length;
      made.push(call);
      const send = (sent: ApiRequest) =>
        transport({ ...sent, idempotencyKey: `${take().id} ${call} ${turn}` });

      const response = await send(request);
      const isOldReplay = response.isReplay && Date.now() - take().madeAt > REPEAT_MS;
      const saved = isOldReplay ? toSavedRecord(response.body) : toApiError(response).saved;
      if (!saved) {
        if (response.isReplay) onReplay();
        // All that was ever sent was refused, so the draft is known to be unsaved.
        if (isFirstTry && made.length === 1 && response.status >= 400 && response.status < 500) drop();
        return response;
      }
      // Only the writer knows whether this corrects the first record or is a second one.
      if (draftName && request.method === 'POST') throw alreadySaved(saved);
      drop();
      return send(rebaseRequest(saved, request));
    });
  }

  return { createClient, drop, wasTried };
}
