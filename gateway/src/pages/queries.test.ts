import { addMember } from '@cairn/tests/board';
import { addAnnouncement, addDocument, addEvent, addProject, addUpdate } from '@cairn/tests/factories';
import { addToLibrary } from '@cairn/tests/library';
import { addLink } from '@cairn/tests/links';
import { addMeeting, addMotion, attach } from '@cairn/tests/meetings';
import { useSite } from '@cairn/tests/site';
import { listStatements } from '@cairn/tests/stores';
import { beforeAll, expect, test } from 'vitest';

const site = useSite();
const ids = {};
let asked = 0;

// Several of everything, so that a query for each row would show.
beforeAll(async () => {
  await site.stopWorkers();
  const project = await addProject(site);
  const note = await addMeeting(site);
  Object.assign(ids, { projects: project.id, 'meeting-notes': note.id });
  for (let round = 0; round < 3; round++) {
    ids.announcements = (await addAnnouncement(site)).id;
    ids.calendar = (await addEvent(site)).id;
    await Promise.all([addProject, addMeeting, addMember, addLink, addToLibrary].map((add) => add(site)));
    await addUpdate(site, project);
    await addDocument(site, project);
    await addMotion(site, note, { projectId: project.id });
    await attach(site, 'meeting-notes', note);
  }
});

/** The gateway checks the public version now and then. That can only add, so the least of three counts. */
async function queriesFor(path, beforeEach) {
  const counts = [];
  for (let run = 0; run < 3; run++) {
    await beforeEach?.();
    const url = `${path}${path.includes('?') ? '&' : '?'}n=${asked++}`;
    const sent = await listStatements(async () => expect((await site.visitor.get(url)).status).toBe(200));
    counts.push(sent.length);
  }
  return Math.min(...counts);
}

const OWN = {
  '/': 6,
  '/announcements': 1,
  '/announcements/:id': 1,
  '/projects': 2,
  '/projects/:id': 6,
  '/calendar': 2,
  '/calendar/:id': 5,
  '/meeting-notes': 4,
  '/meeting-notes/:id': 8,
  '/decisions': 3,
  '/documents': 5,
  '/board': 1,
  '/contact': 1,
  '/local-links': 1,
  // The ranking, and who may see each of the three kinds that match.
  '/search?q=road': 4,
};

test.each(Object.entries(OWN))('%s takes at most %i queries of its own', async (page, budget) => {
  const path = page.replace(':id', ids[page.split('/')[1]]);
  expect(await queriesFor(path)).toBeLessThanOrEqual(budget);
});

test('the top bar and footer are read again only after a change', async () => {
  expect(await queriesFor('/login')).toBe(0);
  expect(await queriesFor('/login', () => addLink(site))).toBeGreaterThan(0);
});
