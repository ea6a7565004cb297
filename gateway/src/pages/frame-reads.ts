import type { ApiRequest, ApiResponse } from '@cairn/contracts';

/** What the top bar, the banner and the footer of every page are made from. */
const FRAME = /^\/api\/(settings|navigation|alerts\?limit=\d)$/;
/** A copy is fresh for eight seconds more, and a scheduled change must show within ten. */
const SHARED_MS = 1000;

/** Lets visitors' pages that are made in the same second, with no change between them, share these reads. */
export function createFrameReads(changesSoFar: () => number) {
  const last = new Map<string, { answer: Promise<ApiResponse>; askedAt: number; changes: number }>();

  return async function read({ method, url }: ApiRequest, ask: () => Promise<ApiResponse>) {
    if (method !== 'GET' || !FRAME.test(url)) return ask();
    const now = { askedAt: Date.now(), changes: changesSoFar() };
    const kept = last.get(url);
    if (kept?.changes === now.changes && Math.abs(now.askedAt - kept.askedAt) < SHARED_MS) return kept.answer;
    const answer = ask();
    last.set(url, { ...now, answer });
    const hasFailed = await answer.then(
      ({ status }) => status !== 200,
      () => true,
    );
    if (hasFailed) last.delete(url);
    return answer;
  };
}
