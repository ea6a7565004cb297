import { routes, splitRouteKey } from '@cairn/contracts';
import { addInvitation, addUser, ida } from '@cairn/tests/accounts';
import { addMember, letter, sendMessage } from '@cairn/tests/board';
import {
  addAnnouncement,
  addDocument,
  addEvent,
  addProject,
  addUpdate,
  realPdf,
  upload,
} from '@cairn/tests/factories';
import { addLink } from '@cairn/tests/links';
import { addMeeting, addMotion, approve, attach } from '@cairn/tests/meetings';
import { realJpeg, sendPicture } from '@cairn/tests/pictures';
import { nora, useSite } from '@cairn/tests/site';
import { expect, test } from 'vitest';

const site = useSite();

const newEmail = () => ({ email: `${crypto.randomUUID()}@example.org` });

const FACTORIES = {
  announcements: addAnnouncement,
  projects: addProject,
  events: addEvent,
  'meeting-notes': addMeeting,
  'board-members': addMember,
  'local-links': addLink,
  messages: async () => (await sendMessage(site)).body,
  users: () => addUser(site, newEmail()),
  invitations: () => addInvitation(site, newEmail()),
};

/** Unknown fields are ignored, so one body serves every route. */
const ANY_RECORD = {
  ...ida,
  ...letter(),
  currentPassword: nora.password,
  title: 'Culvert',
  name: 'Culvert',
  position: 'Treasurer',
  content: 'Cleared.',
  summary: 'Short',
  description: 'Long',
  eventDate: '2027-06-01T19:00',
  meetingDate: '2027-06-01',
  url: 'https://example.org/',
  wording: 'To adjourn.',
  outcome: 'carried',
  text: 'It was 5 to 0.',
  words: 'Dues',
  reason: 'Asked for.',
};

async function requestFor(key) {
  const { method, path } = splitRouteKey(key);
  const [, kind] = /^(?:\/api)?(?:\/admin)?\/([\w-]+)/.exec(path);
  const record = await FACTORIES[kind]?.(site);
  const params = { id: record?.id };
  const category = kind === 'local-links' ? record.category : kind === 'projects' ? 'general' : undefined;
  const json = { ...ANY_RECORD, ...newEmail(), category, fileName: 'a.pdf' };

  if (path.includes('updates')) params.updateId = (await addUpdate(site, record)).id;
  if (path.includes('documents')) {
    params.docId = (await (kind === 'projects' ? addDocument(site, record) : attach(site, kind, record))).id;
    json.objectPath = (await upload(site, await addProject(site), 'a.pdf', await realPdf())).objectPath;
  }
  if (path.includes('motion'))
    params.motionId = (await addMotion(site, record ?? (await addMeeting(site)))).id;
  if (/amendments|withdrawal/.test(path)) await approve(site, record);
  if (kind === 'withdrawn-minutes') {
    const { id } = await approve(site, await addMeeting(site));
    await site.board.post(`/api/admin/meeting-notes/${id}/withdrawal`, json);
  }
  if (path.endsWith('redactions/file')) json.documentId = (await attach(site, kind, record)).id;
  if (kind === 'profile-images') {
    json.fileName = 'a.jpg';
    json.uploadURL = (await sendPicture(site, 'a.jpg', await realJpeg())).uploadURL;
  }
  return [method, path.replace(/:(\w+)/g, (_, name) => params[name]), routes[key].body && { json }];
}

// Signing in and out has its own tests, and so has whatever is not JSON.
const answering = Object.entries(routes)
  .filter(([, { access, response, list, stream }]) => access !== 'internal' && !stream && (response ?? list))
  .map(([key]) => key)
  .filter(
    (key) => key.includes(' /api/') && !/^POST \/api\/(login|setup|password-links|admin\/messages)/.test(key),
  );

test.each(answering)('%s answers what its contract promises, and nothing more', async (key) => {
  const { access, response, list, status = 200 } = routes[key];
  for (const client of access === 'public' ? [site.board, site.visitor] : [site.board]) {
    const answer = await client.send(...(await requestFor(key)));
    expect([answer.status, answer.status === status || answer.body]).toEqual([status, true]);
    // Parsing drops unknown fields, so a field too many shows as a difference.
    expect(answer.body).toEqual((response ?? list.array().min(1)).parse(answer.body));
  }
});
