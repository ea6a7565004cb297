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
    access: 'board',
    daysOld: 395,
  },
  {
    firstName: 'Teodor',
    lastName: 'Quillfeather',
    email: 'teodor@example.org',
    role: 'treasurer',
    access: 'board',
    daysOld: 48,
  },
  {
    firstName: 'Imogen',
    lastName: 'Sedgewick',
    email: 'imogen@example.org',
    role: 'volunteer',
    access: 'editor',
    daysOld: 30,
  },
  {
    firstName: 'Rufus',
    lastName: 'Snowberry',
    email: 'rufus@example.org',
    role: 'volunteer',
    access: 'alerts',
    daysOld: 21,
  },
  {
    firstName: 'Gus',
    lastName: 'Gravelpit',
    email: 'gus@example.org',
    role: 'volunteer',
    access: 'requests',
    daysOld: 14,
  },
] as const;

const invited = {
  firstName: 'Wendell',
  lastName: 'Stonecrop',
  email: 'wendell@example.org',
  access: 'board',
} as const;

export async function fill({ services, database }: Runtime, actor: Actor, password: string) {
  const api = services.as({ ...administrator, actor });
  const backdate = (id: string, daysOld: number) =>
    database('identity.users')
      .where({ id })
      .update({ createdAt: timeFromNow(-daysOld) });

  await api('PUT /internal/accounts/:id', { params: { id: actor.id }, body: { role: 'secretary' } });
  await backdate(actor.id, 420);
  for (const { daysOld, ...person } of colleagues) {
    const { id } = await api('POST /api/admin/users', { body: { ...person, password } });
    await backdate(id, daysOld);
  }
  const { id } = await api('POST /api/admin/invitations', { body: { ...invited, byMail: false } });
  await api('POST /api/admin/invitations/:id/link', { params: { id } });
}
