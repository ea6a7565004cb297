import { administrator, routes, splitRouteKey } from '@cairn/contracts';
import { signInWith } from '@cairn/tests/accounts';
import { createClient } from '@cairn/tests/client';
import { FOUND, plantEverywhere } from '@cairn/tests/everywhere';
import { allJobsDone } from '@cairn/tests/jobs';
import { addLot, sellLot } from '@cairn/tests/lots';
import { siteWithMail } from '@cairn/tests/mail';
import { dayFromNow } from '@cairn/tests/meeting-notices';
import { addOwner, newEmail, useOwnerLink } from '@cairn/tests/owners';
import { addressesFor, readAll } from '@cairn/tests/reads';
import { ANY_RECORD } from '@cairn/tests/route-calls';
import { KNOWN_AT_DOOR, plantSecrets, READERS } from '@cairn/tests/secrets';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { selectVisible } from '../../services/content/src/core';
import { kinds } from '../../services/content/src/domains';

const SEARCHES = [
  '/meeting-notes?search=hush',
  '/api/meeting-notes?search=hush',
  '/api/meeting-notes?year=1987',
  '/api/motions?search=hush',
  '/search?q=hush',
  '/api/search?q=hush&limit=100',
  '/api/search/suggestions?q=hus',
  '/api/search?q=ann',
];

/** Puts a name in every kind of record, then puts in the Trash whatever visitors could see. Returns those that have a page. */
async function plantAndDelete(site) {
  await plantEverywhere(site);
  await allJobsDone(site);
  await site.board.put('/api/admin/settings', { governanceText: null, email: null });
  // Owners see every vote that has been opened.
  await site.database('content.votes').update({ deletedAt: new Date() });
  const records = [];
  for (const { table, visibleTo, address, parents } of kinds) {
    if (!visibleTo || visibleTo === 'parent' || table.kind === 'settings') continue;
    const rows = () => site.database({ t: table.name });
    if (address) records.push(await rows().whereRaw('t::text ~* ?', [FOUND.source]).first());
    // What has a parent must be hidden by that alone.
    const hasNoParent = Object.fromEntries(Object.keys(parents ?? {}).map((column) => [column, null]));
    await rows()
      .where({ deletedAt: null, ...hasNoParent })
      .update({ deletedAt: new Date() });
  }
  return records;
}

/** Otherwise the walk would pass a kind of record for want of anything to hide. */
async function expectSecretsInEveryKind({ database }) {
  for (const kind of kinds.filter(({ table }) => table.kind !== 'settings')) {
    const visible = (viewer) => selectVisible(database, kinds, kind, viewer).select('id');
    const findHidden = (among) =>
      database({ t: kind.table.name }).whereNotIn('id', visible({})).modify(among).first();
    const named = await findHidden((rows) => rows.whereRaw('t::text ~* ?', [FOUND.source]));
    expect.soft(named, `A hidden row of ${kind.table.name}: give it a fixture`).toBeDefined();

    const showsBoardMore = visible(administrator).toSQL().sql !== visible({}).toSQL().sql;
    if (!showsBoardMore || kind.visibleTo === 'parent') continue;
    const draft = await findHidden((rows) => rows.whereIn('id', visible(administrator)));
    expect.soft(draft, `A board-only row of ${kind.table.name}: give its fixture \`hidden\``).toBeDefined();
  }
}

async function readExport(site) {
  await site.board.post('/api/admin/record-export');
  await allJobsDone(site);
  const files = unzipSync((await site.board.get('/api/admin/record-export/zip')).bytes);
  return Object.entries(files).map(([address, bytes]) => ({ address, whole: address + Buffer.from(bytes) }));
}

/** Those who are not owners now. The seller was signed in until the sale. */
async function addOutsiders(site) {
  const former = await addOwner(site);
  await sellLot(site, former.lot, dayFromNow(0), { name: 'June Okoro' });
  const email = newEmail();
  await addLot(site, { people: [{ name: 'Tess Hale', email, role: 'tenant' }] });
  return { former, tenant: await useOwnerLink(site, email), emails: [former.person.email, email] };
}

/** Sends every write to each hidden record. Signing out comes last. */
async function writeAll(client, hidden, { id: parentId }) {
  const keys = Object.keys(routes).filter(
    (key) => !key.startsWith('GET') && routes[key].access !== 'internal',
  );
  const answers = [];
  for (const key of keys.sort((a, b) => a.includes('logout') - b.includes('logout'))) {
    const { method, path } = splitRouteKey(key);
    const namesRecord = path.includes(':') || /rsvps$|dates$/.test(path);
    for (const record of namesRecord ? hidden : [{}]) {
      const { id, projectId, announcementId, eventId, meetingNoteId } = record;
      const parent = path.includes(':docId')
        ? (projectId ?? announcementId ?? eventId ?? meetingNoteId ?? parentId)
        : id;
      const address = path.replace(':id', parent).replace(/:\w+/g, id);
      const json = routes[key].body && {
        ...ANY_RECORD,
        password: 'not the password',
        currentPassword: 'wrong',
        fileName: 'a.pdf',
        id,
        eventId: id,
      };
      const { status, text } = await client.send(method, address, { json });
      expect([key, status < 500]).toEqual([key, true]);
      answers.push({ address: `${method} ${address}`, whole: text });
      if ([401, 403].includes(status)) break;
    }
  }
  return answers;
}

/** An owner may answer an invitation. */
const readHiddenRows = ({ database }, hidden) =>
  Promise.all(
    kinds
      .filter(({ table }) => table.kind && table.kind !== 'rsvp')
      .map(({ table }) =>
        database({ t: table.name })
          .whereRaw('t::text ~ ?', [hidden.map(({ id }) => id).join('|')])
          .orderBy('id'),
      ),
  );

test('no route, page, mail or export tells a secret to a visitor, an owner, a past owner, a tenant or an account that may not know it', async () => {
  const { site, mail } = await siteWithMail();
  const deleted = await plantAndDelete(site);
  const { emails, ...outsiders } = await addOutsiders(site);
  const { secrets, records, hidden, photos, owner, handler } = await plantSecrets(site);
  await allJobsDone(site);
  await expectSecretsInEveryKind(site);
  let addresses = addressesFor([...records, ...deleted], SEARCHES);
  const isDeleted = (address) =>
    !address.includes('/admin/') && deleted.some(({ id }) => address.includes(id));
  const listTold = (answers, among = [...secrets.keys()]) =>
    among.flatMap((secret) => {
      const found = answers.find(({ whole }) => whole.includes(secret));
      return found ? { secret, address: found.address } : [];
    });

  // Those who know most go first, since they would leave it in a careless cache.
  const viewers = {
    admin: site.board,
    board: await signInWith(site, 'board'),
    owner,
    editor: await signInWith(site, 'editor'),
    alerts: await signInWith(site, 'alerts'),
    door: await signInWith(site, 'door'),
    handler,
    ...outsiders,
    visitor: createClient(site.url),
  };
  const notHandled = hidden.filter(({ id }) => id !== handler.request.id);
  const before = await readHiddenRows(site, hidden);
  for (const [name, client] of Object.entries(viewers)) {
    const isBoard = READERS.board.includes(name);
    const answers = await readAll(client, addresses);
    // Most pairs of a route and an id name nothing, and nobody finds more than an administrator.
    if (name === 'admin')
      addresses = answers
        .filter(({ status, address }) => status !== 404 || isDeleted(address))
        .map(({ address }) => address);
    const isReader = (level) => READERS[level].includes(name);
    for (const [photo, level] of photos)
      expect
        .soft((await client.get(photo)).status, `${name}: ${level} photo`)
        .toBe(isReader(level) ? 200 : 404);
    if (!isBoard)
      answers.push(...(await writeAll(client, name === 'handler' ? notHandled : hidden, records[0])));

    // Finding all that they may know proves that each secret is there to find.
    const allowed = [...secrets.keys()].filter(
      (secret) => isReader(secrets.get(secret)) || (name === 'door' && KNOWN_AT_DOOR.includes(secret)),
    );
    const told = listTold(answers);
    expect
      .soft(
        told.filter(({ secret }) => !allowed.includes(secret)),
        `Told to ${name}`,
      )
      .toEqual([]);
    expect
      .soft(
        allowed.filter((secret) => !told.some((one) => one.secret === secret)),
        `Kept from ${name}`,
      )
      .toEqual([]);
    const isTheirDoor = (address) => name === 'door' && /\/doors?(\?|$)/.test(address);
    if (!isBoard)
      expect
        .soft(
          answers
            .filter(({ whole, address }) => FOUND.test(whole) && !isTheirDoor(address))
            .map(({ address }) => address),
          name,
        )
        .toEqual([]);
  }
  expect(await readHiddenRows(site, hidden)).toEqual(before);

  const exported = await readExport(site);
  expect([listTold(exported), exported.filter(({ whole }) => FOUND.test(whole))]).toEqual([[], []]);
  const listMailed = (to) =>
    listTold(
      mail.received
        .filter(({ envelope }) => to.includes(envelope.to[0]))
        .map(({ subject, text }) => ({ address: subject, whole: subject + text })),
    ).map(({ secret }) => secrets.get(secret));
  expect([listMailed(emails), [...new Set(listMailed([owner.person.email]))]]).toEqual([[], ['owners']]);
  expect((await site.visitor.get('/api/meeting-years')).body).not.toContain(1987);
  expect((await site.visitor.get(SEARCHES[1])).headers.get('X-Total-Count')).toBe('0');
}, 600_000);
