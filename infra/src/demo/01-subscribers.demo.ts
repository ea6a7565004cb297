import { administrator, type Actor, type NewSubscriber, type SubscriberStatus } from '@cairn/contracts';
import type { Runtime } from '@cairn/runtime';

const TOWN = 'Whistling Marmot Pass, WA 00000';

// prettier-ignore
const residents: (NewSubscriber & { status?: SubscriberStatus })[] = [
  { name: 'Ingrid Mossvale', email: 'ingrid@example.org', neighbourhoods: ['Summit Meadows'] },
  { name: 'Caspian Reedwhistle', email: 'caspian@example.org', neighbourhoods: ['Tin Cup Creek'] },
  { name: 'Hollis Winterbourne', email: 'hollis@example.org', phone: '(509) 555-0117', neighbourhoods: ['Larch Hollow'] },
  { name: 'Inés Calloway', email: 'ines@example.org', address: `8 Talus Loop\n${TOWN}` },
  { name: 'Bram Oakhollow', email: 'bram@example.org', frequency: 'weekly' },
  { name: 'Suki Thornquist', email: 'suki@example.org', topics: ['emergencies', 'meetings'], neighbourhoods: ['Pika Ridge', 'Old Depot'] },
  { name: 'Dov Larkspur', email: 'dov@example.org', topics: ['emergencies'] },
  { name: 'Wren Ashgrove', email: 'wren@example.org' },
  { name: 'Odile Fernsby', address: `12 Alder Way\n${TOWN}`, phone: '(509) 555-0111', neighbourhoods: ['Larch Hollow'] },
  { name: 'Augustin and Bea Tarn', address: `PO Box 7\n${TOWN}`, phone: '(509) 555-0164', neighbourhoods: ['Old Depot'] },
  { name: 'Ezra Coldbrook', phone: '(509) 555-0129', neighbourhoods: ['Pika Ridge'] },
  { name: 'Maud Pellingham', address: `3 Snowberry Lane\n${TOWN}`, neighbourhoods: ['Summit Meadows'] },
  { name: 'Leopold Screewell', email: 'leoplod@example.org', address: `40 Sluice Road\n${TOWN}`, phone: '(509) 555-0183', neighbourhoods: ['Tin Cup Creek'], status: 'refused' },
  { name: 'Tamsin Overdale', email: 'tamsin@example.org', status: 'unsubscribed' },
  { email: 'newcabin@example.org', status: 'pending' },
];

export async function fill({ services, database }: Runtime, actor: Actor) {
  for (const { status, ...body } of residents) {
    const { id } = await services.as({ ...administrator, actor })('POST /api/admin/subscribers', { body });
    // These statuses result from mail, which the demo does not send.
    if (status) await database('content.subscribers').where({ id }).update({ status });
  }
}
