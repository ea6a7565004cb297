import { unavailable } from '@cairn/contracts';
import { addMember, sendMessage } from '@cairn/tests/board';
import { addAnnouncement, addProject, hoursFromNow, setClock } from '@cairn/tests/factories';
import { nora, startTwin, useSite } from '@cairn/tests/site';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { createCache } from './cache';
import { createFreshness } from './freshness';
import { createResponse } from './response';

// With the clock stopped no check grows old, so a change shows at once only if it is noticed.
beforeEach(() => setClock(Date.now()));

describe('through the gateway', () => {
  const site = useSite();
  const rename = ({ id }, title) => site.board.put(`/api/admin/projects/${id}`, { title });

  /** Whether the request made the site read projects. */
  async function readsProjects(client, path) {
    const send = vi.spyOn(site.services, 'send');
    expect((await client.get(path)).status).toBe(200);
    const urls = send.mock.calls.map(([{ url }]) => url);
    send.mockRestore();
    return urls.some((url) => url.startsWith('/api/projects'));
  }

  test('residents share one response, while the board always reads the database', async () => {
    const path = `/api/projects/${(await addProject(site)).id}`;
    const reads = [];
    for (const client of [site.visitor, site.visitor, site.board])
      reads.push(await readsProjects(client, path));

    expect(reads).toEqual([true, false, true]);
  });

  test('a page that is visited once a minute is made once, whoever signs in or writes to the board', async () => {
    await addMember(site);
    setClock('2031-03-10T18:00:00Z');
    const reads = [];
    for (let minute = 0; minute < 4; minute++) {
      reads.push(await readsProjects(site.visitor, '/projects'));
      await site.board.post('/api/login', nora);
      await sendMessage(site);
      setClock(Date.now() + 60_000);
    }

    expect(reads).toEqual([true, false, false, false]);
  });

  test('a scheduled announcement shows at its moment, and not once the clock steps back', async () => {
    const publishedAt = hoursFromNow(1);
    await addAnnouncement(site, { title: 'Plow parking', publishedAt });
    const shown = [];
    for (const offset of [-1, 0, -1]) {
      setClock(Date.parse(publishedAt) + offset);
      shown.push((await site.visitor.get('/announcements')).text.includes('Plow parking'));
    }

    expect(shown).toEqual([false, true, false]);
  });

  test('the year in the footer turns at midnight', async () => {
    setClock('2032-01-01T07:59:59Z');
    expect((await site.visitor.get('/contact')).text).toContain('© 2031');
    setClock('2032-01-01T08:00:00Z');
    expect((await site.visitor.get('/contact')).text).toContain('© 2032');
  });

  test('a change made straight in the database shows', async () => {
    const { id } = await addProject(site);
    await site.visitor.get(`/projects/${id}`);
    await site.database('content.projects').where({ id }).update({ title: 'Mended by hand' });

    await expect
      .poll(async () => (await site.visitor.get(`/projects/${id}`)).text)
      .toContain('Mended by hand');
  });

  test.each(['/forgot-password', '/api/password-links'])(
    '%s depends on how identity is set up, so it is read each time',
    async (path) => {
      await site.visitor.get(path);
      expect((await site.visitor.get(path)).headers.has('X-Request-Id')).toBe(true);
    },
  );

  test('a change shows on the very next request', async () => {
    const project = await addProject(site);
    for (const title of ['First name', 'Second name', 'Third name']) {
      await rename(project, title);
      expect((await site.visitor.get(`/projects/${project.id}`)).text).toContain(title);
    }
  });

  test('a change made through one gateway reaches the residents of another', async () => {
    const twin = await startTwin(site);
    const project = await addProject(site, { title: 'Before' });
    const titleOnTwin = async () => (await twin.visitor.get(`/api/projects/${project.id}`)).body.title;
    expect(await titleOnTwin()).toBe('Before');

    await rename(project, 'After');
    await expect.poll(titleOnTwin).toBe('After');
  });

  test('a board member’s page is never kept or shown to a resident', async () => {
    const own = await site.board.get('/board');

    expect(own.text).toContain(nora.email);
    expect(own.headers.get('Cache-Control')).toBe('private, no-store');
    expect((await site.visitor.get('/board')).text).not.toContain(nora.email);
    expect((await site.board.get('/board')).text).toContain(nora.email);
  });

  test.each(['/', '/login', '/admin', '/api/settings', '/api/user'])(
    'a resident gets no cookie from %s',
    async (path) => {
      expect((await site.visitor.get(path)).headers.getSetCookie()).toEqual([]);
    },
  );

  test('a browser is told that its copy still holds, until even the total changes', async () => {
    await addAnnouncement(site, { priority: 'urgent' });
    const path = '/api/announcements?limit=1';
    const first = await site.visitor.get(path);
    const askAgain = () => site.visitor.get(path, { 'If-None-Match': first.headers.get('ETag') });

    expect(first.headers.get('Cache-Control')).toBe('no-cache');
    expect(await askAgain()).toMatchObject({ status: 304, text: '' });
    await addAnnouncement(site);
    expect(await askAgain()).toMatchObject({ status: 200, body: first.body });
  });

  test.each([
    ['gzip, br', 'gzip', 'br'],
    ['gzip', 'gzip', 'gzip'],
    ['br', 'br', 'br'],
    ['br;q=0, gzip', 'gzip', 'gzip'],
    ['identity', null, null],
  ])('a browser that accepts "%s" gets the same page as %s, then as %s', async (accepted, ...encodings) => {
    const path = `/contact?for=${encodeURIComponent(accepted)}`;
    const ask = (encoding) => site.visitor.get(path, { 'Accept-Encoding': encoding });
    const answers = [await ask(accepted), await ask(accepted)];
    const plain = await ask('identity');

    expect(plain.text).toMatch(/^<!doctype html>.*<style>.{9999,}<\/style>.*<\/html>$/s);
    expect(
      answers.map(({ headers, text }) => [headers.get('Content-Encoding'), headers.get('Vary'), text]),
    ).toEqual(encodings.map((encoding) => [encoding, 'Accept-Encoding, Cookie', plain.text]));
  });
});

describe('by itself', () => {
  const atOnce = (work) => work();
  const making = (text) => async () => createResponse(200, text, {});
  const readText = async (reading) => (await reading).cached.content.toString();

  /** `content.answer` is what the content service says when it is asked for the public version. */
  function newCache() {
    const content = { answer: { version: 'first', nextChangeAt: hoursFromNow(1) } };
    const freshness = createFreshness(
      async () => content.answer,
      () => undefined,
    );
    onTestFinished(freshness.stop);
    const cache = createCache(freshness, undefined, async (_, cached) => cached);
    return { ...cache, content, freshness, show: (text) => readText(cache.read('/', making(text), atOnce)) };
  }

  async function slowlyRead(cache) {
    let reading;
    const finish = await new Promise(
      (begun) => (reading = cache.read('/', () => new Promise(begun), atOnce)),
    );
    return { reading, finish: (text) => finish(createResponse(200, text, {})) };
  }

  test('a second resident shares a page that is being made, unless something has changed in between', async () => {
    const cache = newCache();
    const { finish } = await slowlyRead(cache);
    const sharing = cache.show('made twice');
    cache.content.answer.version = 'second';
    cache.freshness.doubt();
    expect(await cache.show('new')).toBe('new');
    finish('old');

    expect(await sharing).toBe('old');
    expect(await cache.show('new')).toBe('new');
  });

  test('a resident does not wait for a crawler that asked first and is still in line', async () => {
    const cache = newCache();
    void cache.read('/', making('never'), () => new Promise(() => undefined));

    expect(await cache.show('made')).toBe('made');
  });

  test('a withdrawal keeps a page that is being made from being saved for an outage', async () => {
    const cache = newCache();
    const { reading, finish } = await slowlyRead(cache);
    cache.discardAll();
    finish('withdrawn words');
    await reading;

    await expect(cache.read('/', () => Promise.reject(new Error('down')), atOnce)).rejects.toThrow('down');
  });

  test('a change whose notice was lost shows within eight seconds', async () => {
    const cache = newCache();
    await cache.show('old');
    cache.content.answer.version = 'second';
    expect(await cache.show('new')).toBe('old');
    setClock(Date.now() + 8000);

    expect(await cache.show('new')).toBe('new');
  });

  test('a page made just after a timed change is made once more, in case a replica’s clock was behind', async () => {
    const cache = newCache();
    await cache.show('before');
    setClock(cache.content.answer.nextChangeAt);
    cache.content.answer.nextChangeAt = hoursFromNow(1);
    const shown = [];
    for (const text of ['from the slow replica', 'after', 'made needlessly']) {
      shown.push(await cache.show(text));
      setClock(Date.now() + 30_000);
    }

    expect(shown).toEqual(['from the slow replica', 'after', 'after']);
  });

  test('in an outage, a page is as old as the last check that found it true', async () => {
    const cache = newCache();
    await cache.show('saved');
    setClock(Date.now() + 600_000);
    await cache.freshness.check();
    cache.content.answer = undefined;
    setClock(Date.now() + 60_000);

    expect(await cache.read('/', () => Promise.reject(unavailable()), atOnce)).toMatchObject({
      staleFor: 60_000,
    });
  });
});
