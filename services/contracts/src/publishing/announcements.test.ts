import { expect, test } from 'vitest';
import { announcementStatus } from './announcements.terms';

const [earlier, now, later] = ['08', '09', '10'].map((hour) => `2028-04-10T${hour}:00:00.000Z`);

test.each([
  ['unpublished with no date', false, null, null, 'draft'],
  ['unpublished with a date gone by', false, earlier, null, 'draft'],
  ['unpublished and past its expiry', false, null, earlier, 'draft'],
  ['unpublished with a date to come', false, later, null, 'scheduled'],
  ['published with a date to come', true, later, null, 'scheduled'],
  ['due this very moment', true, now, null, 'published'],
  ['yet to expire', true, earlier, later, 'published'],
  ['expiring this very moment', true, earlier, now, 'expired'],
])('the badge of an announcement that is %s', (_, isPublished, publishedAt, expiresAt, status) => {
  expect(announcementStatus({ isPublished, publishedAt, expiresAt }, Date.parse(now))).toBe(status);
});
