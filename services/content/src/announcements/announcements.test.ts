import { addAnnouncement, hoursFromNow } from '@cairn/tests/factories';
import { useSite } from '@cairn/tests/site';
import { describe, expect, test } from 'vitest';

const site = useSite();

describe('what a resident sees', () => {
  test('an announcement published with no date is there at once, dated now', async () => {
    const before = new Date().toISOString();
    const { id, publishedAt } = await addAnnouncement(site, { title: 'Hydrant flushing' });

    expect(publishedAt >= before && publishedAt < hoursFromNow(1)).toBe(true);
    expect((await site.visitor.get(`/api/announcements/${id}`)).body.title).toBe('Hydrant flushing');
  });
});
