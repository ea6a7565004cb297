import { administrator, type Actor } from '@cairn/contracts';
import type { Runtime } from '@cairn/runtime';

const REPORTS: Partial<Record<string, string>> = {
  Roads: 'Clear',
  Water: 'Please conserve',
  'Fire danger': 'Moderate',
};

export async function fill({ services }: Runtime, actor: Actor) {
  const api = services.as({ ...administrator, actor });
  for (const { id, name } of await api('GET /api/admin/conditions')) {
    const value = REPORTS[name];
    if (value) await api('PUT /api/admin/conditions/:id/report', { params: { id }, body: { value } });
  }
}
