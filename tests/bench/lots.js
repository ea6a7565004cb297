import assert from 'node:assert/strict';
import { newSite } from './running-site.js';
import { measureSpread, measureTime, shown } from './timing.js';

const SIZES = [1250, 5000, 20_000];
const SYLLABLES = ['al', 'ber', 'cor', 'dun', 'el', 'fen', 'gar', 'hol', 'iv', 'jun'];

const toName = (serial) => [...String(serial)].map((digit) => SYLLABLES[digit]).join('');

/** Every lot has an owner, every second a co-owner, and two in three an email. */
function buildRoster(count) {
  const rows = Array.from({ length: count }, (_, lot) =>
    [
      lot + 1,
      String(lot).padStart(10, '0'),
      `${lot + 1} Alder Way`,
      `Ira ${toName(lot)}`,
      lot % 3 ? `owner${lot}@example.org` : '',
      lot % 2 ? `June ${toName(lot)}` : '',
      lot % 4 ? '' : `PO Box ${lot}`,
    ].join(),
  );
  return ['Lot,Parcel,Address,Owner,Email,Owner 2,Mailing Address', ...rows].join('\n');
}

export async function* lotsFigures() {
  for (const count of SIZES) {
    const site = await newSite();
    await site.start();
    try {
      const cookie = await site.signIn();
      const lots = `${count.toLocaleString('en-US')} lots`;
      let report;
      const post = (path, body) =>
        measureTime(
          async () => (report = JSON.parse((await site.send(path, { method: 'POST', cookie, body })).text)),
        );
      const roster = buildRoster(count);
      // The first import also loads the code that detects encodings.
      await post('/api/admin/lots/import?dryRun=true', buildRoster(1));

      const first = await post('/api/admin/lots/import', roster);
      const { added, importId } = report;
      const again = await post('/api/admin/lots/import', roster);
      assert.deepEqual([added, report.added + report.updated], [count, 0]);
      const read = (query) =>
        measureSpread(10, () => measureTime(() => site.send(`/api/admin/lots?limit=50${query}`, { cookie })));
      const [page, search] = [await read(''), await read('&search=june+fen')];
      const undo = await post(`/api/admin/imports/${importId}/undo`, '');
      assert.deepEqual(report.kept, []);

      yield [
        `Importing ${lots}`,
        `${shown(first)}; the same file again ${shown(again)}; undoing it ${shown(undo)}`,
      ];
      yield [`A page of ${lots}`, page];
      yield [`Searching ${lots}`, search];
    } finally {
      await site.remove();
    }
  }
}
