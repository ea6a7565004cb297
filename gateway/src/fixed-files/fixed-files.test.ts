import { routes } from '@cairn/contracts';
import { addAnnouncement, addEvent, addProject } from '@cairn/tests/factories';
import { addLink } from '@cairn/tests/links';
import { clientFor } from '@cairn/tests/owners';
import { useSite } from '@cairn/tests/site';
import sharp from 'sharp';
import { beforeAll, describe, expect, test } from 'vitest';
import { z } from 'zod';

const site = useSite();

describe('the OpenAPI document', () => {
  let document;
  let operations;
  beforeAll(async () => {
    document = (await site.visitor.get('/api/openapi.json')).body;
    operations = Object.entries(document.paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => ({
        key: `${method.toUpperCase()} ${path.replace(/{(\w+)}/g, ':$1')}`,
        path,
        ...operation,
      })),
    );
  });
  const operation = (wanted) => operations.find(({ key }) => key === wanted);
  const jsonOf = ({ content }) => z.fromJSONSchema(content['application/json'].schema);

  test('has every exposed route and no internal one, and says which need a sign-in', () => {
    const exposed = Object.entries(routes).filter(([, { access }]) => access !== 'internal');
    expect(Object.fromEntries(operations.map(({ key, security }) => [key, security.length > 0]))).toEqual(
      Object.fromEntries(exposed.map(([key, { access }]) => [key, access !== 'public'])),
    );
    expect(site.board.cookie).toContain(`${document.components.securitySchemes.signIn.name}=`);
  });

  test('is well formed: ids and paths are unique, parameters are declared, references lead somewhere', () => {
    expect(new Set(operations.map(({ operationId }) => operationId)).size).toBe(operations.length);
    const shapes = Object.keys(document.paths).map((path) => path.replace(/{\w+}/g, '{}'));
    expect(shapes).toEqual([...new Set(shapes)]);
    for (const { path, parameters = [], requestBody } of operations) {
      const declared = parameters.filter((parameter) => parameter.in === 'path' && parameter.required);
      expect(declared.map(({ name }) => `{${name}}`)).toEqual(path.match(/{\w+}/g) ?? []);
      if (requestBody?.content['application/json']) expect(() => jsonOf(requestBody)).not.toThrow();
    }
    for (const [, reference] of JSON.stringify(document).matchAll(/"\$ref":"#\/([^"]+)"/g)) {
      expect(document).toHaveProperty(reference.split('/'));
    }
  });

  test('describes what each list really answers', async () => {
    await Promise.all([addAnnouncement, addEvent, addProject, addLink].map((add) => add(site)));
    const lists = operations.filter(({ path, responses }) => responses[200]?.headers && !path.includes('{'));
    expect(lists.length).toBeGreaterThan(5);
    for (const { key, path, responses } of lists) {
      const { body, headers } = await (await clientFor(site, key)).get(path);
      expect([path, jsonOf(responses[200]).safeParse(body).error]).toEqual([path, undefined]);
      expect(headers.get('X-Total-Count')).toBe(String(body.length));
    }
  });

  test('describes fields, paging, refusals and uploads', () => {
    const { requestBody, responses } = operation('POST /api/admin/local-links');
    expect(requestBody.content['application/json'].schema).toMatchObject({
      required: ['name', 'url', 'category'],
      properties: { name: { type: 'string', maxLength: 255 } },
    });
    expect(Object.keys(responses)).toEqual(expect.arrayContaining(['201', '400', '401']));
    expect(operation('GET /api/announcements').parameters).toMatchObject([
      { name: 'limit', schema: { type: 'integer' } },
      { name: 'offset', schema: { type: 'integer' } },
    ]);
    expect(operation('PUT /api/uploads/:key').requestBody.content).toEqual({ '*/*': {} });
  });
});

test('robots.txt names the sitemap, and keeps crawlers out of the admin area', async () => {
  const { text, headers } = await site.visitor.get('/robots.txt');
  expect(headers.get('Content-Type')).toBe('text/plain; charset=utf-8');
  expect(text.split('\n')).toEqual(
    expect.arrayContaining(['Disallow: /admin', `Sitemap: ${site.url}/sitemap.xml`]),
  );
});

test('the icons are at the addresses that browsers try', async () => {
  const favicon = (await site.visitor.get('/favicon.ico')).bytes;
  expect((await sharp(favicon.subarray(favicon.readUInt32LE(18))).metadata()).width).toBe(favicon[6]);
  const { bytes } = await site.visitor.get('/apple-touch-icon.png');
  expect(await sharp(bytes).metadata()).toMatchObject({ width: 180, height: 180, hasAlpha: false });
});

test.each(['/robots.txt', '/api/openapi.json', '/sitemap.xml', '/announcements.atom'])(
  '%s is not sent again while it has not changed',
  async (path) => {
    const asking = { 'If-None-Match': (await site.visitor.get(path)).headers.get('ETag') };
    await addLink(site);
    expect((await site.visitor.get(path, asking)).status).toBe(304);
  },
);
