import { administrator, type Actor } from '@cairn/contracts';
import type { Runtime } from '@cairn/runtime';

/** What only owners see, and a few of them in the directory. */
export async function fill({ services }: Runtime, actor: Actor) {
  const api = services.as({ ...administrator, actor });
  const forOwners = { visibility: 'owners', isPublished: true } as const;
  await api('PUT /api/admin/settings', { body: { paymentUrl: 'https://pay.example.org/dues' } });
  await api('POST /api/admin/announcements', {
    body: {
      ...forOwners,
      title: 'Bids for the upper road are in',
      content:
        'Three contractors bid between $38,400 and $51,900 to regrade the upper road. The reserve covers the lowest bid with no special assessment. The board chooses at its next meeting.',
    },
  });
  await api('POST /api/admin/pages', {
    body: {
      ...forOwners,
      isInNavigation: true,
      title: 'Gate and Shed',
      body: 'The code for the lower gate is 4417 until spring.\n\nThe tool shed’s key is in the box beside its door. Write your lot number in the book when you borrow something.',
    },
  });

  const { items: lots } = await api('GET /api/admin/lots');
  const owners = lots.flatMap(({ people }) => people).filter(({ role }) => role === 'owner');
  for (const [index, { id }] of owners.entries()) {
    if (!id || index % 5 !== 0) continue;
    await services.as({ audience: 'owners', ownerIds: [id] })('PUT /api/my-lot/people/:id', {
      params: { id },
      body: { listing: { showsEmail: index % 2 === 0, showsPhone: true } },
    });
  }
}
