import { addAlert } from '@cairn/tests/alerts';
import { follow, open, PHONE, press, see } from '@cairn/tests/browser';
import { addAnnouncement, addEvent } from '@cairn/tests/factories';
import { useSite } from '@cairn/tests/site';
import { expect, test } from 'vitest';

const site = useSite();

test('with no JavaScript, a phone’s first screen has the alert, search, the next meeting and the news', async () => {
  await addAnnouncement(site, { title: 'Footbridge work' });
  await addAlert(site);
  await addEvent(site, { eventType: 'board-meeting', eventDate: '2083-01-12T19:00', agenda: 'Plowing bids' });
  const page = await open(site, { javaScriptEnabled: false, viewport: PHONE });
  await page.goto('/');

  const main = page.getByRole('main');
  for (const part of [
    page.getByRole('complementary', { name: 'Alerts' }),
    main.getByRole('searchbox'),
    ...['Announcements', 'Documents', 'Read the Agenda'].map((name) =>
      main.getByRole('link', { name, exact: true }),
    ),
    main.locator('.news h3').first(),
  ]) {
    const { y, height } = await part.boundingBox();
    expect(y + height, String(part)).toBeLessThan(PHONE.height);
  }

  await main.getByRole('searchbox').fill('footbridge');
  await press(main, 'Find');
  await see(page, '1 result');
  await page.goBack();
  await follow(page, 'Read the Agenda');
  await see(page.locator(':target'), 'Plowing bids');
});
