import { badInput, MAX_CALENDAR_BYTES, type Api } from '@cairn/contracts';
import type { Asking } from '../../../core/importing/ImportFileDialog';

function findProblem({ name, size }: File) {
  if (/\.zip$/i.test(name)) return `${name} is a zip file. Open it, and choose the .ics file inside`;
  if (size > MAX_CALENDAR_BYTES) return `${name} is too large. A calendar file can be up to 10 MB`;
  if (size === 0) return `${name} is empty`;
  return undefined;
}

export async function sendCalendar(
  file: File,
  { dryRun, answers }: { dryRun: boolean; answers: Asking['answers'] },
  api: Api,
) {
  const problem = findProblem(file);
  if (problem) throw badInput({ file: problem });
  return api('POST /api/admin/events/import', { query: { ...answers, dryRun }, body: file });
}
