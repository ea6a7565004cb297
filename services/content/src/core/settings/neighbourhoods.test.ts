import { addAnnouncement } from '@cairn/tests/factories';
import { useSite } from '@cairn/tests/site';
import { addSubscriber } from '@cairn/tests/subscribers';
import { expect, test } from 'vitest';

const site = useSite();
const save = (changes) => site.board.put('/api/admin/settings', changes);

// prettier-ignore
test.each([
  ['is retyped', ['Tarn', 'Scree Slope', 'Summit'], undefined, ['Scree Slope', 'Summit']],
  ['is retyped beside another', ['Lake', 'Tarn', 'Talus', 'Peak'], undefined, ['Talus', 'Peak']],
  ['gets capitals and moves', ['SCREE', 'Tarn', 'Summit'], undefined, ['SCREE', 'Summit']],
  ['joins another', ['Tarn', 'Summit'], { Scree: 'Summit' }, ['Summit']],
  ['is removed, and another is added', ['Tarn', 'Summit', 'Lake'], undefined, ['Scree', 'Summit']],
  ['is said to be removed', ['Tarn', 'Lake', 'Summit'], { Scree: null }, ['Scree', 'Summit']],
])('residents and announcements follow when a neighborhood %s', async (_, neighbourhoods, renamed, expected) => {
  await save({ neighbourhoods: ['Tarn', 'Scree', 'Summit'] });
  const chosen = { neighbourhoods: ['Scree', 'Summit'] };
  const [resident, announcement] = [await addSubscriber(site, chosen), await addAnnouncement(site, chosen)];

  expect((await save({ neighbourhoods, renamed })).status).toBe(200);
  for (const path of [`admin/subscribers/${resident.id}`, `announcements/${announcement.id}`])
    expect((await site.board.get(`/api/${path}`)).body.neighbourhoods).toEqual(expected);
});

test.each([
  [{ neighbourhoods: ['Tarn', 'TARN'] }, 'Two neighborhoods cannot differ only in capitals'],
  [{ neighbourhoods: ['Tarn'], renamed: { Scree: 'Talus' } }, '“Talus” is not one of the neighborhoods'],
])('%j is refused', async (changes, message) => {
  await save({ neighbourhoods: ['Tarn', 'Scree'] });

  expect(await save(changes)).toMatchObject({ status: 400, body: { message } });
});
