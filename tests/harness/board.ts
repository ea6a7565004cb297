import { expect } from 'vitest';
import { addRecord } from './factories';
import { fixtures } from './fixtures';

export const addMember = (site, fields) => addRecord(site, fixtures.member, fields);

export const letter = (fields = {}) => ({
  senderName: 'Tomas Brindle',
  senderEmail: 'tomas@example.net',
  subject: 'Culvert on Larch Lane',
  message: 'It is blocked again.\nWater is crossing the road.',
  ...fields,
});

export const sendMessage = ({ visitor }, fields, headers) =>
  visitor.post('/api/contact-board-member', letter(fields), headers);

export const inbox = async ({ board }, query = '') => (await board.get(`/api/admin/messages${query}`)).body;

/** Waits until the newest message is in this state, and answers it. */
export async function whenDelivery(site, state) {
  await expect.poll(async () => (await inbox(site))[0]?.delivery).toBe(state);
  return (await inbox(site))[0];
}
