import { calendarOf, eventsOf, importFile, vevent } from '@cairn/tests/calendar';
import { addEvent } from '@cairn/tests/factories';
import { ownSite } from '@cairn/tests/site';
import { expect, test } from 'vitest';
import { rsvps } from '../../migrations/014-rsvps';

test('an event imported before there were capacities keeps its own through later imports', async () => {
  const site = await ownSite();
  const fileAt = (place) =>
    calendarOf(vevent(`UID:supper\nSUMMARY:Supper\nDTSTART:20310401T180000Z\nLOCATION:${place}`));
  await importFile(site, fileAt('The hall'));
  await addEvent(site, { eventDate: '2032-01-01T10:00' });
  await site.stopWorkers();
  await site.database.raw(`
    drop table content.rsvp_links, content.rsvps;
    alter table content.events drop "rsvpCapacity";
    update content.event_series set plan = plan #- '{details,rsvpCapacity}', source = source #- '{plan,details,rsvpCapacity}'`);

  await site.database.raw(rsvps);
  await site.board.put(`/api/admin/events/${(await eventsOf(site))[0].id}`, { rsvpCapacity: 8 });
  await importFile(site, fileAt('The green'));

  expect(await eventsOf(site)).toMatchObject([
    { location: 'The green', rsvpCapacity: 8 },
    { rsvpCapacity: null },
  ]);
});
