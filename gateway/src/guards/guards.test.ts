import { createHash } from 'node:crypto';
import { useSite } from '@cairn/tests/site';
import { describe, expect, test } from 'vitest';

const site = useSite({ settings: { PUBLIC_URL: 'https://marmot.example.org' } });

describe('security headers', () => {
  const NAMES = /^(content-security|cross-origin|referrer|strict-transport|x-content-type|x-frame)/;
  const securityOf = ({ headers }) => Object.fromEntries([...headers].filter(([name]) => NAMES.test(name)));

  test('a page from the cache is guarded exactly like a new one, and so is every other answer', async () => {
    const miss = await site.visitor.get('/contact');
    let hit;
    // Only a request that gets past the cache is given an id.
    expect(miss.headers.has('X-Request-Id')).toBe(true);
    await expect
      .poll(async () => (hit = await site.visitor.get('/contact')).headers.has('X-Request-Id'))
      .toBe(false);

    expect(securityOf(miss)).toMatchObject({
      'strict-transport-security': 'max-age=31536000',
      'x-content-type-options': 'nosniff',
      'x-frame-options': 'DENY',
      'referrer-policy': 'same-origin',
    });
    const others = await Promise.all(
      ['/api/user', '/nowhere', '/assets/shell/main.js'].map((path) => site.visitor.get(path)),
    );
    for (const answer of [hit, ...others]) expect(securityOf(answer)).toEqual(securityOf(miss));
  });

  test.each(['/', '/search', '/contact', '/documents/missing'])(
    'the policy admits the styles written into %s, and nothing else inline',
    async (path) => {
      const { text, headers } = await site.visitor.get(path, { Accept: 'text/html' });
      const hash = createHash('sha256')
        .update(/<style>(.*?)<\/style>/s.exec(text)[1])
        .digest('base64');
      const policy = headers.get('Content-Security-Policy');

      expect(policy.split(';')).toEqual(
        expect.arrayContaining(["default-src 'self'", expect.stringContaining(`'sha256-${hash}'`)]),
      );
      expect(policy).not.toContain('unsafe');
      expect(text).not.toMatch(/ style="|<script(?![^>]*(src=|type="application\/json"))/);
    },
  );
});

describe('writes from other sites', () => {
  const save = (tagline, headers) => site.board.put('/api/admin/settings', { tagline }, headers);

  test.each([
    [{ Origin: 'https://elsewhere.example.org' }],
    [{ Origin: 'http://127.0.0.1:1' }],
    [{ Origin: 'null' }],
    [{ 'Sec-Fetch-Site': 'cross-site' }],
    [{ 'Sec-Fetch-Site': 'same-site' }],
  ])('a write with %j is refused, although the board member is signed in', async (headers) => {
    expect(await save('Planted', headers)).toMatchObject({
      status: 403,
      body: { message: 'This request came from another site, so it was refused' },
    });
    expect((await site.board.get('/api/settings')).body.tagline).not.toBe('Planted');
  });

  test('a write from the public address, from the address in use or from a script is taken', async () => {
    for (const headers of [
      { Origin: 'https://marmot.example.org', 'Sec-Fetch-Site': 'same-origin' },
      { Origin: site.url },
      {},
    ]) {
      expect((await save('Ours', headers)).status).toBe(200);
    }
  });

  test('another site may link to a page, but may not post its forms', async () => {
    const headers = { 'Sec-Fetch-Site': 'cross-site' };

    expect((await site.board.get('/projects', headers)).status).toBe(200);
    expect((await site.board.send('POST', '/logout', { headers })).status).toBe(403);
  });
});
