import { badInput, errorFrom, MAX_CALENDAR_BYTES, type ImportReport } from '@cairn/contracts';
import { api, connectionLost } from '@cairn/ui';

/** Long enough for the largest file on a weak signal. */
const DEADLINE_MS = 300_000;

function objectionTo({ name, size }: File) {
  if (/\.zip$/i.test(name)) return `${name} is a zip file. Open it, and choose the .ics file inside`;
  if (size > MAX_CALENDAR_BYTES) return `${name} is too large. A calendar file can be up to 10 MB`;
  if (size === 0) return `${name} is empty`;
  return undefined;
}

async function post(file: File, dryRun: boolean) {
  const response = await fetch(`/api/admin/events/import?dryRun=${dryRun}`, {
    method: 'POST',
    headers: { 'Content-Type': 'text/calendar' },
    body: file,
    signal: AbortSignal.timeout(DEADLINE_MS),
  });
  return { status: response.status, body: (await response.json()) as unknown };
}

/** The typed client carries only JSON, so the file goes by plain fetch. */
export async function sendCalendar(file: File, { dryRun }: { dryRun: boolean }) {
  const objection = objectionTo(file);
  if (objection) throw badInput({ file: objection });

  const answer = await post(file, dryRun).catch(() => Promise.reject(connectionLost()));
  // Once the client has met the same refusal, it leads to the sign-in page and back.
  if (answer.status === 401) await api('GET /api/user');
  if (answer.status >= 400) throw errorFrom(answer);
  return answer.body as ImportReport;
}
