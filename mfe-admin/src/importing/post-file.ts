import { errorFrom } from '@cairn/contracts';
import { api, connectionLost } from '@cairn/ui';

/** Long enough for the largest file on a weak signal. */
const DEADLINE_MS = 300_000;

async function post(url: string, mediaType: string, file: File) {
  const response = await fetch(url, {
    method: 'POST',
    headers: { 'Content-Type': mediaType },
    body: file,
    signal: AbortSignal.timeout(DEADLINE_MS),
  });
  return { status: response.status, body: (await response.json()) as unknown };
}

/** The typed client carries only JSON, so a file goes by plain fetch. */
export async function postFile(url: string, mediaType: string, file: File) {
  const answer = await post(url, mediaType, file).catch(() => Promise.reject(connectionLost()));
  // Once the client has met the same refusal, it leads to the sign-in page and back.
  if (answer.status === 401) await api('GET /api/user');
  if (answer.status >= 400) throw errorFrom(answer);
  return answer.body;
}
