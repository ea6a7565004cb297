import { addAnnouncement, clearContent, hoursFromNow, setClock, titlesAt } from '@cairn/tests/factories';
import { useSite } from '@cairn/tests/site';
import { beforeEach, describe, expect, test } from 'vitest';

const site = useSite();
beforeEach(() => clearContent(site));

const edit = ({ id }, changes) => site.board.put(`/api/admin/announcements/${id}`, changes);

/** The places in which a resident can read this announcement now. */
async function placesShowing({ id, title }) {
  const places = {
    list: '/api/announcements',
    record: `/api/announcements/${id}`,
    home: '/',
    page: `/announcements/${id}`,
  };
  const showing = [];
  for (const [place, path] of Object.entries(places)) {
    if ((await site.visitor.get(path)).text.includes(title)) showing.push(place);
  }
  return showing;
}
const EVERYWHERE = ['list', 'record', 'home', 'page'];

describe('what a resident sees', () => {
  test('an announcement published with no date is there at once, dated now', async () => {
    const now = hoursFromNow(0);
    setClock(now);
    const announcement = await addAnnouncement(site, { title: 'Hydrant flushing' });

    expect(announcement.publishedAt).toBe(now);
    expect(await placesShowing(announcement)).toEqual(EVERYWHERE);
  });

  test.each([
    ['a draft', { isPublished: false }],
    ['a draft whose date has come', { isPublished: false, publishedAt: hoursFromNow(-1) }],
    ['one scheduled for later', { publishedAt: hoursFromNow(1) }],
    ['one that has expired', { publishedAt: hoursFromNow(-2), expiresAt: hoursFromNow(-1) }],
  ])('%s is only in the admin area', async (_, fields) => {
    const announcement = await addAnnouncement(site, fields);

    expect(await placesShowing(announcement)).toEqual([]);
    expect((await site.visitor.get(`/api/announcements/${announcement.id}`)).status).toBe(404);
    expect((await site.board.get('/api/announcements')).body).toEqual([]);
    expect((await site.board.get('/api/admin/announcements')).body).toEqual([announcement]);
  });

  test('urgent ones come first, then the newest', async () => {
    await addAnnouncement(site, { title: 'Newest', priority: 'low', publishedAt: hoursFromNow(-1) });
    await addAnnouncement(site, { title: 'Urgent', priority: 'urgent', publishedAt: hoursFromNow(-9) });
    await addAnnouncement(site, { title: 'Older', priority: 'high', publishedAt: hoursFromNow(-5) });

    expect(await titlesAt(site.visitor, '/api/announcements')).toEqual(['Urgent', 'Newest', 'Older']);
  });

  test('paging gives each one once, even those of the same moment, and always the total', async () => {
    const publishedAt = hoursFromNow(-1);
    const added = await Promise.all([1, 2, 3, 4, 5].map(() => addAnnouncement(site, { publishedAt })));
    await addAnnouncement(site, { isPublished: false });
    const ids = added.map(({ id }) => id).sort();

    for (const [query, expected] of [
      ['', ids],
      ['limit=2', ids.slice(0, 2)],
      ['limit=2&offset=2', ids.slice(2, 4)],
      ['limit=2&offset=4', ids.slice(4)],
      ['offset=9', []],
      ['limit=0', []],
    ]) {
      const { body, headers } = await site.visitor.get(`/api/announcements?${query}`);
      expect([query, body.map(({ id }) => id), headers.get('X-Total-Count')]).toEqual([query, expected, '5']);
    }
  });
});

describe('as time passes', () => {
  beforeEach(() => setClock('2028-03-10T20:00Z'));

  test('one scheduled across the change of the clocks appears at its Pacific time, with nobody’s help', async () => {
    const announcement = await addAnnouncement(site, { publishedAt: '2028-03-13T07:30' });
    expect(announcement.publishedAt).toBe('2028-03-13T14:30:00.000Z');

    setClock('2028-03-13T14:29:59Z');
    expect(await placesShowing(announcement)).toEqual([]);
    setClock('2028-03-13T14:30:09Z');
    expect(await placesShowing(announcement)).toEqual(EVERYWHERE);
  });

  test('one that expires on a date stays to the end of that Pacific day', async () => {
    const announcement = await addAnnouncement(site, { expiresAt: '2028-03-20' });

    setClock('2028-03-21T06:59:59Z');
    expect(await placesShowing(announcement)).toEqual(EVERYWHERE);
    setClock('2028-03-21T07:00:09Z');
    expect(await placesShowing(announcement)).toEqual([]);
  });

  test('one that is moved appears only at its new time', async () => {
    const announcement = await addAnnouncement(site, { publishedAt: '2028-03-11T15:00Z' });
    await edit(announcement, { publishedAt: '2028-03-11T18:00Z' });

    setClock('2028-03-11T17:00Z');
    expect(await placesShowing(announcement)).toEqual([]);
    setClock('2028-03-11T18:00Z');
    expect(await placesShowing(announcement)).toEqual(EVERYWHERE);
  });

  test('one that is put back to draft never appears', async () => {
    const announcement = await addAnnouncement(site, { publishedAt: '2028-03-11T15:00Z' });
    await edit(announcement, { isPublished: false });

    setClock('2028-03-12T15:00Z');
    expect(await placesShowing(announcement)).toEqual([]);
  });

  test('a draft is dated when it is published, and a later correction keeps that date', async () => {
    const draft = await addAnnouncement(site, { isPublished: false });

    setClock('2028-03-11T15:00Z');
    await edit(draft, { isPublished: true });
    setClock('2028-03-12T15:00Z');
    expect((await edit(draft, { title: 'Corrected' })).body.publishedAt).toBe('2028-03-11T15:00:00.000Z');
  });
});

describe('what a board member does', () => {
  test('a title and some words make a general draft, trimmed, with unknown fields ignored', async () => {
    const sent = {
      title: ' Plow route ',
      content: 'Upper loop\r\nfirst',
      excerpt: ' ',
      id: 'mine',
      colour: 'red',
    };
    const { status, body } = await site.board.post('/api/admin/announcements', sent);

    expect(status).toBe(201);
    expect(body).toEqual({
      id: expect.stringMatching(/^[\da-f-]{36}$/),
      format: 'plain',
      html: null,
      title: 'Plow route',
      neighbourhoods: [],
      notify: false,
      content: 'Upper loop\nfirst',
      excerpt: null,
      category: 'general',
      priority: 'normal',
      isPublished: false,
      visibility: 'public',
      publishedAt: null,
      expiresAt: null,
      createdAt: body.updatedAt,
      updatedAt: expect.stringMatching(/Z$/),
    });
  });

  test('an edit changes the fields it names and no others', async () => {
    const fields = { excerpt: 'Short', category: 'emergency', priority: 'high', expiresAt: hoursFromNow(5) };
    const before = await addAnnouncement(site, fields);
    const { body } = await edit(before, { title: 'Renamed', excerpt: '' });

    expect(body).toEqual({ ...before, title: 'Renamed', excerpt: null, updatedAt: body.updatedAt });
    expect(body.updatedAt > before.updatedAt).toBe(true);
  });

  test.each([
    ['unpublishing', { isPublished: false }],
    ['an expiry in the past', { expiresAt: hoursFromNow(-1) }],
  ])('%s takes an announcement down at once', async (_, changes) => {
    const announcement = await addAnnouncement(site);
    expect(await placesShowing(announcement)).toEqual(EVERYWHERE);

    await edit(announcement, changes);
    expect(await placesShowing(announcement)).toEqual([]);
  });

  test('saving over a colleague’s newer edit is refused', async () => {
    const opened = await addAnnouncement(site);
    await edit(opened, { title: 'Theirs', updatedAt: opened.updatedAt });

    expect(await edit(opened, { title: 'Mine', updatedAt: opened.updatedAt })).toMatchObject({
      status: 409,
      body: { message: 'Someone else changed this while you were editing it.' },
    });
    expect(await titlesAt(site.visitor, '/api/announcements')).toEqual(['Theirs']);
  });

  test('of several saves at the same moment, one is kept and the rest are told', async () => {
    const opened = await addAnnouncement(site);
    const saves = await Promise.all(
      ['A', 'B', 'C'].map((title) => edit(opened, { title, updatedAt: opened.updatedAt })),
    );

    expect(saves.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
    expect((await site.visitor.get('/api/announcements')).body).toEqual([
      saves.find(({ status }) => status === 200).body,
    ]);
  });
});
