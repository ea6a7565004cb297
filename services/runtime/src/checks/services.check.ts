import { check, type Verdict } from './check';

const DOWN: Verdict = {
  state: 'failure',
  summary: 'A part of the site is not answering, so some pages or files will not open.',
  cure: 'Start it with "cairn serve NAME", or correct its address in CONTENT_URL, DOCUMENTS_URL or IDENTITY_URL.',
};
const OK: Verdict = { state: 'ok', summary: 'Every part of the site is answering.' };

/** `calls` holds, by the name of each service, a call that fails when it is down. */
export async function checkServices(calls: Record<string, () => Promise<unknown>>) {
  const findings = await Promise.all(
    Object.entries(calls).map(async ([name, call]) => ({
      name,
      ...(await check('services', DOWN, () => call().then(() => ({ ...OK, detail: '' })))),
    })),
  );
  const down = findings.filter(({ state }) => state !== 'ok').map(({ name, detail }) => `${name}: ${detail}`);
  const all = `${new Intl.ListFormat('en-GB').format(Object.keys(calls))} answer.`;
  return {
    topic: 'services' as const,
    ...(down.length > 0 ? { ...DOWN, detail: down.join(' ') } : { ...OK, detail: all }),
  };
}
