import { administrator, type Actor } from '@cairn/contracts';
import type { Runtime } from '@cairn/runtime';

const answers = [
  { name: 'Ingrid Mossvale', email: 'ingrid@example.org', partySize: 2 },
  { name: 'Caspian Reedwhistle', email: 'caspian@example.org', partySize: 5 },
  { name: 'Hollis Winterbourne', email: 'hollis@example.org', partySize: 1 },
  { name: 'The Fernsby family', email: 'fernsbys@example.org', partySize: 4 },
];
const phoned = { name: 'Orla Thistlewood', phone: '555-0163', partySize: 2 };

export async function fill({ services }: Runtime, actor: Actor) {
  const [resident, board] = [services.as({}), services.as({ ...administrator, actor })];
  const { items } = await resident('GET /api/events', { query: { when: 'upcoming' } });
  for (const { id: eventId } of items.filter(({ rsvpRequired }) => rsvpRequired)) {
    for (const answer of answers) await resident('POST /api/rsvps', { body: { ...answer, eventId } });
    await board('POST /api/admin/rsvps', { body: { ...phoned, eventId } });
  }
}
