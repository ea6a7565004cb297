import { addProject } from '@cairn/tests/factories';
import { addMeeting, addMotion, clearMeetings } from '@cairn/tests/meetings';
import { useSite } from '@cairn/tests/site';
import { beforeEach, expect, test } from 'vitest';

const site = useSite();
beforeEach(() => clearMeetings(site));

const pathOf = ({ id, meetingNoteId }) => `/api/admin/meeting-notes/${meetingNoteId}/motions/${id}`;
const listed = async (query = '', client = site.visitor) =>
  (await client.get(`/api/motions?${query}`)).body.map(({ wording }) => wording);

const rollCall = [
  { name: 'Inés O’Dunne', vote: 'for' },
  { name: 'Owen Vale', vote: 'for' },
  { name: 'Priya Rao', vote: 'against' },
  { name: 'Tomas Brindle', vote: 'absent' },
];

test('a roll call is counted, survives other edits, and can give way to a tally', async () => {
  const motion = await addMotion(site, await addMeeting(site), { rollCall });
  const edit = async (changes) => (await site.board.put(pathOf(motion), changes)).body;
  expect(motion).toMatchObject({ rollCall, votesFor: 2, votesAgainst: 1, abstentions: 0 });

  expect(await edit({ ...motion, mover: 'Owen Vale' })).toMatchObject({ rollCall, mover: 'Owen Vale' });
  expect(await edit({ rollCall: rollCall.slice(0, 2) })).toMatchObject({ votesFor: 2, votesAgainst: 0 });
  expect(await edit({ rollCall: null, votesFor: '64' })).toMatchObject({ rollCall: null, votesFor: 64 });
  expect((await site.board.put(pathOf(motion), motion)).status).toBe(409);
});

test('an even vote is saved as carried only once the secretary confirms it', async () => {
  const note = await addMeeting(site);
  const tie = { wording: 'To adjourn.', outcome: 'carried', votesFor: 2, votesAgainst: 2 };
  const { body } = await site.board.post(`/api/admin/meeting-notes/${note.id}/motions`, tie);
  expect(body.fields).toEqual({ isTieBroken: expect.stringContaining('A vote of 2 to 2 is a tie') });

  const failed = await addMotion(site, note, { outcome: 'failed', rollCall: rollCall.slice(1) });
  const edit = async (changes) => (await site.board.put(pathOf(failed), changes)).status;
  expect(await edit({ outcome: 'carried' })).toBe(400);
  expect(await edit({ outcome: 'carried', isTieBroken: true })).toBe(200);
  expect(await edit({ mover: 'Owen Vale' })).toBe(200);
  expect(await addMotion(site, note, { ...tie, isTieBroken: true })).toMatchObject(tie);
});

test.each([
  ['The tally does not match the roll call. Give one or the other', { rollCall, votesFor: 3 }],
  ['Someone is in the roll call twice', { rollCall: [...rollCall, { name: 'owen vale', vote: 'for' }] }],
  ['A tally needs the votes for', { votesAgainst: 2 }],
  ['A motion cannot carry with more votes against it than for it', { votesFor: 1, votesAgainst: 3 }],
  ['Votes for must be a whole number from 0 to 100000', { votesFor: -1 }],
  ['That project does not exist', { projectId: 'none' }],
])('the secretary is told "%s"', async (message, fields) => {
  const { id } = await addMeeting(site);
  const json = { wording: 'To adjourn.', outcome: 'carried', ...fields };

  expect((await site.board.post(`/api/admin/meeting-notes/${id}/motions`, json)).body.message).toBe(message);
  expect(await listed()).toEqual([]);
});

test('decisions come newest meeting first, in the order the secretary gives them', async () => {
  await addMotion(site, await addMeeting(site, { meetingDate: '1999-01-05' }), { wording: 'Old' });
  const note = await addMeeting(site);
  const added = [];
  for (const wording of ['A', 'B', 'C', 'D']) added.push(await addMotion(site, note, { wording }));

  await site.board.delete(pathOf(added[1]));
  await site.board.post(`${pathOf(added[2])}/move`, { direction: 'up' });
  await site.board.post(`${pathOf(added[2])}/move`, { direction: 'up' });
  await site.board.post(`${pathOf(added[0])}/move`, { direction: 'down' });

  expect(await listed()).toEqual(['C', 'D', 'A', 'Old']);
  expect(await listed('limit=2&offset=2')).toEqual(['A', 'Old']);
});

test('a resident filters decisions by year, outcome, project, words and voter, with no JavaScript', async () => {
  const project = await addProject(site, { title: 'Footbridge' });
  const old = await addMeeting(site, { meetingDate: '2019-12-31' });
  const café = await addMotion(site, old, { wording: 'Café: $1,200', rollCall, projectId: project.id });
  await addMotion(site, await addMeeting(site), { wording: 'Speed bumps', outcome: 'failed' });

  for (const query of ['year=2019', 'outcome=carried', `projectId=${project.id}`]) {
    expect(await listed(query)).toEqual([café.wording]);
  }
  for (const search of ['CAFE 1200', "ines o'dunne", '(café']) {
    expect(await listed(`search=${encodeURIComponent(search)}`)).toEqual([café.wording]);
  }
  for (const search of ['%25', '_', '%5C', 'vote']) expect(await listed(`search=${search}`)).toEqual([]);

  const { text } = await site.visitor.get(`/decisions?search=&year=2019&outcome=&project=${project.id}`);
  expect(text).toContain(`href="/meeting-notes/${old.id}#motion-${café.id}"`);
  expect(text).not.toContain('Speed bumps');
  expect((await site.visitor.get(`/meeting-notes/${old.id}`)).text).toContain(`id="motion-${café.id}"`);
  expect((await site.visitor.get(`/projects/${project.id}`)).text).toContain('Inés O’Dunne, Owen Vale');
  expect((await site.visitor.get('/decisions?year=x&outcome=won&project=%00&page=9')).status).toBe(200);

  await site.board.delete(`/api/admin/projects/${project.id}`);
  expect((await site.visitor.get('/api/motions?year=2019')).body).toMatchObject([
    { projectId: null, projectTitle: null },
  ]);
});

test('closing minutes hides their motions everywhere, at once', async () => {
  const project = await addProject(site);
  const note = await addMeeting(site);
  await addMotion(site, note, { wording: 'To file a lien', projectId: project.id });
  const pages = ['/decisions', `/projects/${project.id}`, `/api/meeting-notes/${note.id}/proceedings`];
  for (const path of pages) expect((await site.visitor.get(path)).text).toContain('To file a lien');

  await site.board.put(`/api/admin/meeting-notes/${note.id}`, { visibility: 'board' });

  for (const path of pages) expect((await site.visitor.get(path)).text).not.toContain('To file a lien');
  expect((await site.visitor.get('/api/motion-filters')).body).toEqual({ years: [], projects: [] });
  expect((await site.visitor.get(`/api/meeting-notes/${note.id}/pdf`)).status).toBe(404);
  expect(await listed('', site.board)).toEqual(['To file a lien']);
});
