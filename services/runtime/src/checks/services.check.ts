import type { Finding } from '@cairn/contracts';
import { withTimeout, toSentence, type Verdict } from './check';

const DOWN: Verdict = {
  state: 'failure',
  summary: 'A part of the site is not answering, so some pages or files will not open.',
  cure: 'Read its log and restart it. When the parts run apart, also check CONTENT_URL, DOCUMENTS_URL and IDENTITY_URL.',
};
const OK: Verdict = { state: 'ok', summary: 'Every part of the site is answering.' };

/** `calls` maps each service's name to a call that fails when it is down. */
export async function checkServices(calls: Record<string, () => Promise<unknown>>): Promise<Finding> {
  const errors = await Promise.all(
    Object.entries(calls).map(([name, call]) =>
      withTimeout(call()).then(
        () => [],
        (error: unknown) => `${name}: ${toSentence(error)}`,
      ),
    ),
  );
  const detail = errors.flat().join(' ');
  if (detail) return { topic: 'services', ...DOWN, detail };
  return { topic: 'services', ...OK, detail: `Answering: ${Object.keys(calls).join(', ')}.` };
}
