import { administrator, type Actor } from '@cairn/contracts';
import type { Runtime } from '@cairn/runtime';
import { secretary, settings } from './association.demo';

type Fill = (runtime: Runtime, actor: Actor, password: string) => Promise<unknown>;

/** The numbered files run in order, since later ones build on what earlier ones add. */
const steps: Record<string, Fill> = import.meta.glob('./[0-9]*.demo.ts', { eager: true, import: 'fill' });

/** Goes through the services' own routes, so the demo obeys every rule that a board member does. */
export async function fillDemo(runtime: Runtime, password: string) {
  const { user: actor } = await runtime.services.as({})('POST /internal/first-account', {
    body: { ...secretary, password },
  });
  await runtime.services.as({ ...administrator, actor })('PUT /api/admin/settings', { body: settings });
  for (const [, fill] of Object.entries(steps).sort(([a], [b]) => (a < b ? -1 : 1)))
    await fill(runtime, actor, password);
}
