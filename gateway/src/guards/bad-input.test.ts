import { routes, splitRouteKey } from '@cairn/contracts';
import { addAnnouncement, addDocument, addProject, addUpdate } from '@cairn/tests/factories';
import { clientFor, getOwner } from '@cairn/tests/owners';
import { nora, useSite } from '@cairn/tests/site';
import { beforeAll, describe, expect, test } from 'vitest';

const site = useSite();
const ids = {};

beforeAll(async () => {
  const project = await addProject(site);
  await getOwner(site);
  ids.project = project.id;
  ids.announcement = (await addAnnouncement(site)).id;
  ids.updateId = (await addUpdate(site, project)).id;
  ids.docId = (await addDocument(site, project)).id;
});

const outside = Object.keys(routes).filter((key) => routes[key].access !== 'internal');
const writes = outside.filter((key) => routes[key].body);
const fieldsOf = (key) => Object.keys(routes[key].body.shape);

async function send(key, options, params = {}) {
  const { method, path } = splitRouteKey(key);
  const known = { ...ids, id: key.includes('announcements') ? ids.announcement : ids.project, ...params };
  return (await clientFor(site, key)).send(
    method,
    path.replace(/:(\w+)/g, (_, name) => known[name]),
    options,
  );
}

const COUNTS =
  'select count(*) as changes, (select count(*) from documents.files) as files from runtime.history';
const rowCounts = async () => (await site.database.raw(COUNTS)).rows;

/** The answer to a request that must store nothing. */
async function refusal(...request) {
  const before = await rowCounts();
  const { status, body } = await send(...request);
  expect(await rowCounts()).toEqual(before);
  return { status, ...body };
}

// A password that is only checked, never stored, is simply wrong.
const ONLY_CHECKED = [
  'POST /api/login password',
  'PUT /api/user/password currentPassword',
  'POST /api/user/second-step/setups currentPassword',
  'PUT /api/admin/users/:id currentPassword',
  'PUT /api/admin/sign-in-policy currentPassword',
  'PUT /api/admin/offsite-backups currentPassword',
  'POST /api/admin/offsite-backups/check currentPassword',
];

describe.each(writes)('%s', (key) => {
  const raw = (body, type = 'application/json') => refusal(key, { body, headers: { 'Content-Type': type } });
  const everyField = (value) => Object.fromEntries(fieldsOf(key).map((field) => [field, value]));

  test('refuses a body that is not a JSON object, and says why', async () => {
    expect(await raw('{"title": ')).toEqual({ status: 400, message: 'The request body is not valid JSON' });
    for (const body of ['[]', '"words"', '7', 'null']) {
      expect(await raw(body)).toMatchObject({
        status: 400,
        message: 'The request body must be a JSON object',
      });
    }
    expect(await raw('title=Hello', 'application/x-www-form-urlencoded')).toEqual({
      status: 415,
      message: 'The request body must be sent with Content-Type: application/json',
    });
    expect(await raw('{}', 'application/json; charset=latin1')).toMatchObject({
      status: 415,
      message: expect.stringContaining('charset'),
    });
  });

  test('refuses a body that is too large or too deep', async () => {
    expect(await raw(JSON.stringify({ title: 'x'.repeat(2 ** 20) }))).toEqual({
      status: 413,
      message: 'The request is too large. The limit is 1 MB',
    });
    const deep = `{"${fieldsOf(key)[0]}": ${'['.repeat(50_000)}${']'.repeat(50_000)}}`;
    expect(await raw(deep)).toMatchObject({
      status: 400,
      message: expect.stringMatching(/nested too deeply|must be (text|one of)|is required/),
    });
  });

  test.each([
    ['an object', { a: 1 }],
    ['a list of lists', [[]]],
    ['a fraction', 1.5],
  ])('names every field that is given %s', async (_, value) => {
    const { status, fields } = await refusal(key, { json: everyField(value) });
    // A voting weight may be a fraction, and a ballot's answer is a list of names.
    const isValid = (field) =>
      (field === 'weight' && value === 1.5) ||
      (field === 'answers' && Array.isArray(value) && !key.endsWith('/requests'));
    const named = fieldsOf(key).filter((field) => !isValid(field));

    expect([status, Object.keys(fields).sort()]).toEqual([400, named.sort()]);
  });

  test('names every field that holds a NUL', async () => {
    const { status, fields } = await refusal(key, { json: everyField('snow\0fall') });
    const named = fieldsOf(key).filter((field) => !ONLY_CHECKED.includes(`${key} ${field}`));

    expect([status, Object.keys(fields).sort()]).toEqual([400, named.sort()]);
  });
});

const announcement = 'PUT /api/admin/announcements/:id';
const project = 'PUT /api/admin/projects/:id';
const update = 'PUT /api/projects/:id/updates/:updateId';
const settings = 'PUT /api/admin/settings';
const uploadAddress = 'POST /api/projects/:id/documents/upload-url';

// prettier-ignore
test.each([
  ['Title is required', 'POST /api/projects/:id/updates', { content: 'No title' }],
  ['Content is required', update, { content: ' \n ' }],
  ['Title too long', update, { title: 'x'.repeat(256) }],
  ['Update type must be one of: general, milestone, issue, completion', update, { updateType: 'rumor' }],
  ['Title is required', announcement, { title: null }],
  ['Title cannot contain a NUL character', announcement, { title: 'a\0b' }],
  ['isPublished must be true or false', announcement, { isPublished: 'yes' }],
  ['Publish date must be a real date and time, such as 2027-03-15T08:00', announcement, { publishedAt: '2029-02-29T08:00' }],
  ['Expiration date must be after the publish date', announcement, { publishedAt: '2028-05-02', expiresAt: '2028-05-01' }],
  ['Category too long', project, { category: 'x'.repeat(101) }],
  ['Progress must be a whole number from 0 to 100', project, { progress: 101 }],
  ['Progress must be a whole number from 0 to 100', project, { progress: -1 }],
  ['Start date must be a real date, such as 2027-03-15', project, { startDate: '2028-06-31' }],
  ['Actual completion cannot be before the start date', project, { startDate: '2028-06-02', actualCompletion: '2028-06-01' }],
  ['No account has that leadId', project, { leadId: '../account-count' }],
  ['Association name is required', settings, { name: '' }],
  ['Valid email is required', settings, { boardEmail: 'board@' }],
  ['There can be at most 100 neighborhoods', settings, { neighbourhoods: Array.from({ length: 101 }, (_, lot) => `Lot ${lot}`) }],
  ['There can be at most 100 neighborhoods', settings, { neighbourhoods: Array(300_000).fill(0) }],
  ['File name too long', uploadAddress, { fileName: `${'x'.repeat(252)}.pdf` }],
  ['File name cannot contain control characters', uploadAddress, { fileName: 'two\nlines.pdf' }],
  ['objectPath is not an upload address that the site issued', 'POST /api/projects/:id/documents', { objectPath: '../other/file' }],
  ['Please enter both email and password.', 'POST /api/login', {}],
])('a board member is told "%s" by %s', async (message, key, json) => {
  expect(await refusal(key, { json })).toMatchObject({ status: 400, message });
});

describe('addresses', () => {
  // A signature is checked before the id.
  const withIds = outside.filter((key) => key.includes('/:') && !/\/api\/(uploads|twilio)\//.test(key));
  const json = {
    title: 'Title',
    content: 'Words',
    fileName: 'map.pdf',
    objectPath: 'key',
    direction: 'up',
    wording: 'To adjourn',
    outcome: 'carried',
    text: 'Text',
    reason: 'Why',
    source: 'Signed form',
    words: 'Name',
    documentId: 'id',
    duplicateId: 'id',
    name: 'Ira Vale',
    email: 'ira@example.org',
    isTicked: true,
    teams: 2,
    value: 'Icy',
    on: '2024-05-01',
    owners: ['id'],
    currentPassword: nora.password,
    parts: [{ PartNumber: 1, ETag: 'tag' }],
  };
  const forVotes = {
    ...{ lotId: 'id', eventId: 'id', meetingNoteId: 'id', holderName: 'Bo Pike', datedOn: '2024-05-01' },
    ...{ questions: [{ text: 'Pave the road?' }], changes: [], outcome: null },
  };
  const withLastId = (key, id) =>
    refusal(key, routes[key].body && { json: { ...json, ...(key.includes('/votes/') && forVotes) } }, {
      [key.match(/\w+(?=[^:]*$)/)[0]]: id,
    });

  test.each(withIds)('%s tells an unknown id from one that cannot be read', async (key) => {
    expect(await withLastId(key, 'unknown')).toEqual({
      status: 404,
      message: expect.stringMatching(/^[\w ]+ not found$/),
    });
    for (const id of ['%00', '%E0%A4', '%zz']) {
      expect(await withLastId(key, id)).toEqual({
        status: 400,
        message: 'The address holds a character that is not allowed',
      });
    }
  });

  test.each([
    ['limit=-1', 'limit'],
    ['limit=1&limit=2', 'limit'],
    ['offset=1e99', 'offset'],
    ['status=someday', 'status'],
    ['category=%00', 'category'],
  ])('a list refuses ?%s', async (query, field) => {
    const { status, body } = await site.visitor.get(`/api/projects?${query}`);

    expect([status, Object.keys(body.fields)]).toEqual([400, [field]]);
  });

  test('an address that grows too long on its way to a service is not taken for an outage', async () => {
    const { status, text } = await site.visitor.get(`/projects/${'+'.repeat(8000)}`);

    expect(status).toBe(431);
    expect(text).toContain('The address is too long');
  });
});

describe('odd text that is allowed', () => {
  const saveTitle = async (title) => (await send(announcement, { json: { title } })).body.title;

  test('an emoji counts as one character', async () => {
    expect(await saveTitle('🌲'.repeat(255))).toBe('🌲'.repeat(255));
  });

  test('half an emoji is kept as a replacement mark', async () => {
    expect(await saveTitle('Cut \ud83c')).toBe('Cut \uFFFD');
  });
});
