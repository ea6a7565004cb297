import { randomUUID } from 'node:crypto';
import { administrator, type Actor } from '@cairn/contracts';
import type { Runtime } from '@cairn/runtime';
import { timeFromNow } from './days';

const colleagues = [
  {
    firstName: 'Anselm',
    lastName: 'Birchwater',
    email: 'anselm@example.org',
    role: 'president',
    daysOld: 410,
  },
  {
    firstName: 'Odile',
    lastName: 'Fernbrook',
    email: 'odile@example.org',
    role: 'board-member',
    daysOld: 395,
  },
  {
    firstName: 'Teodor',
    lastName: 'Quillfeather',
    email: 'teodor@example.org',
    role: 'treasurer',
    daysOld: 48,
  },
] as const;

const invited = { firstName: 'Wendell', lastName: 'Stonecrop', email: 'wendell@example.org' };

export async function fill({ services, database }: Runtime, actor: Actor) {
  const api = services.as({ ...administrator, actor });
  const backdate = (id: string, daysOld: number) =>
    database('identity.users')
      .where({ id })
      .update({ createdAt: timeFromNow(-daysOld) });

  await api('PUT /internal/accounts/:id', { params: { id: actor.id }, body: { role: 'secretary' } });
  await backdate(actor.id, 420);
  for (const { daysOld, ...person } of colleagues) {
    const { id } = await api('POST /api/admin/users', { body: { ...person, password: randomUUID() } });
    await backdate(id, daysOld);
  }
  const { id } = await api('POST /api/admin/invitations', { body: { ...invited, byMail: false } });
  await api('POST /api/admin/invitations/:id/link', { params: { id } });
}
