import { addMember } from '@cairn/tests/board';
import { useSite } from '@cairn/tests/site';
import { beforeEach, describe, expect, test } from 'vitest';

const site = useSite();
const ADMIN = '/api/admin/board-members';

const members = async (client) => (await client.get('/api/board-members')).body;
const names = async (client = site.visitor) => (await members(client)).map(({ name }) => name);
const move = ({ id }, direction) => site.board.post(`${ADMIN}/${id}/move`, { direction });

beforeEach(async () => {
  for (const { id } of await members(site.board)) await site.board.delete(`${ADMIN}/${id}`);
});

describe('what a resident sees', () => {
  test('whether a member can be written to, and never their email or phone', async () => {
    await addMember(site, { name: 'Ada', email: 'ada.private@example.org' });
    await addMember(site, { name: 'Ben', email: null, phone: '555-0199' });
    await addMember(site, { name: 'Cy', email: ' ' });

    const seen = await members(site.visitor);
    expect(seen.map(({ canContact }) => canContact)).toEqual([true, true, false]);
    expect(seen.filter((member) => 'email' in member || 'phone' in member)).toEqual([]);
    for (const path of ['/board', '/contact']) {
      const { text } = await site.visitor.get(path);
      expect(text).toContain('Ben');
      expect(text).not.toMatch(/ada\.private|555-0199/);
    }
    expect(await members(site.board)).toMatchObject([
      { email: 'ada.private@example.org' },
      { phone: '555-0199' },
      { email: null },
    ]);
  });

  test('a member who is made inactive is gone at once, and only the admin area keeps them', async () => {
    const { id } = await addMember(site);
    expect((await site.visitor.get('/board')).text).toContain('Priya Vale');
    await site.board.put(`${ADMIN}/${id}`, { isActive: false });

    expect(await names()).toEqual([]);
    expect((await site.visitor.get('/board')).text).not.toContain('Priya Vale');
    expect((await site.board.get('/board')).text).not.toContain('Priya Vale');
    expect(await names(site.board)).toEqual(['Priya Vale']);
  });
});

describe('the order', () => {
  test('is by display order, then by name', async () => {
    await addMember(site, { name: 'Ada', displayOrder: '2' });
    await addMember(site, { name: 'Zed' });
    await addMember(site, { name: 'de Vries', displayOrder: '' });

    expect(await names()).toEqual(['de Vries', 'Zed', 'Ada']);
  });

  test('changes a place at a time, even among equal numbers, and stops at the ends', async () => {
    const [ada, , cy] = await Promise.all(['Ada', 'Ben', 'Cy'].map((name) => addMember(site, { name })));

    await move(cy, 'up');
    expect(await names()).toEqual(['Ada', 'Cy', 'Ben']);
    await move(ada, 'up');
    expect(await names()).toEqual(['Ada', 'Cy', 'Ben']);
    const answers = await Promise.all([1, 2, 3].map(() => move(ada, 'down')));
    expect(answers.map(({ status }) => status)).toEqual([204, 204, 204]);
    expect(await names()).toEqual(['Cy', 'Ben', 'Ada']);

    expect((await move(ada, 'sideways')).body.fields).toHaveProperty('direction');
    expect((await move({ id: 'nobody' }, 'up')).status).toBe(404);
  });
});

describe('editing', () => {
  test('a change leaves the other fields alone, and a stale one is refused', async () => {
    const term = { termStart: '2026-11-15T00:00:00.000Z', termEnd: '2029-11-15' };
    const { id, updatedAt } = await addMember(site, { ...term, displayOrder: 4 });

    const { body } = await site.board.put(`${ADMIN}/${id}`, { position: 'President', updatedAt });
    expect(body).toMatchObject({
      position: 'President',
      termStart: '2026-11-15',
      termEnd: '2029-11-15',
      displayOrder: 4,
      isActive: true,
    });
    expect((await site.board.put(`${ADMIN}/${id}`, { position: 'Clerk', updatedAt })).status).toBe(409);
  });

  test.each([
    ['name', ' '],
    ['position', 'x'.repeat(101)],
    ['email', 'priya at home'],
    ['phone', '5'.repeat(51)],
    ['profileImageUrl', 'https://example.net/me.jpg'],
    ['termStart', '2027-02-30'],
    ['termEnd', '2026-11-14'],
    ['displayOrder', 2 ** 31],
    ['isActive', 'yes'],
  ])('a bad %s is refused by name', async (field, value) => {
    const member = await addMember(site, { termStart: '2026-11-15' });

    for (const { status, body } of [
      await site.board.post(ADMIN, { ...member, [field]: value }),
      await site.board.put(`${ADMIN}/${member.id}`, { [field]: value }),
    ]) {
      expect([status, Object.keys(body.fields)]).toEqual([400, [field]]);
    }
    expect(await members(site.board)).toEqual([member]);
  });

  test('history keeps a member’s position, and not their email or phone', async () => {
    const { id } = await addMember(site, { phone: '555-0199' });

    const history = JSON.stringify(await site.database('runtime.history').where({ recordId: id }));
    expect(history).toContain('Treasurer');
    expect(history).not.toMatch(/priya\.vale@|555-0199/);
  });
});
