import { write } from '@cairn/runtime';
import { buildCalendar, listEvents, vevent } from '@cairn/tests/calendar';
import { addMeeting, attach } from '@cairn/tests/meetings';
import { useSite } from '@cairn/tests/site';
import { expect, test } from 'vitest';
import { createCalendarImport } from './calendar';
import { documents } from './core';
import { hooks } from './domains';

const site = useSite();

function importFair(listener) {
  const file = buildCalendar(vevent('UID:fair\nSUMMARY:Fair\nDTSTART:20310704T100000'));
  const dateListeners = [...hooks.dateListeners, listener];
  return createCalendarImport({ ...hooks, dateListeners })(site.database, {}, Buffer.from(file), {});
}

test('a listener hears of a change to the calendar inside its transaction, and undoes it by failing', async () => {
  const countEntries = async (database) =>
    (await database('runtime.history').where({ kind: 'event' })).length;
  let seen;
  const failing = importFair(async ({ transaction }, { saved, addedIds }) => {
    seen = {
      added: saved.filter(({ id }) => addedIds.has(id)).map(({ title }) => title),
      inside: await countEntries(transaction),
      outside: await countEntries(site.database),
    };
    throw new Error('The listener failed');
  });

  await expect(failing).rejects.toThrow('The listener failed');
  expect(seen).toEqual({ added: ['Fair'], inside: 1, outside: 0 });
  expect(await countEntries(site.database)).toBe(0);
  expect(await listEvents(site)).toEqual([]);
});

test('code that changes an attached document without its parent’s guard is refused', async () => {
  const { id } = await attach(site, 'meeting-notes', await addMeeting(site));
  const removal = write(site.database, {}, (writer) => writer.remove(documents, { id }));
  await expect(removal).rejects.toThrow('guardedDocuments');
});
