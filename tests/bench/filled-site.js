import { newSite } from './running-site.js';

const WORDS = `the a of and to in for on with at by our this that will is are was have residents neighbors
  committee meeting agenda budget dues volunteers road snow plow water tank trail bridge creek fire brush
  permit county board vote report hall summer winter spring fall picnic trees safety gate gravel grant
  survey approved discussed agreed please join help bring before after during next last week month`.split(
  /\s+/,
);
/** Each is in one announcement of ten. */
export const TOPICS =
  'culvert avalanche generator insurance chipping hydrant easement propane bears signs'.split(' ');
const AT_ONCE = 4;
const DAY_MS = 86_400_000;

let seed = 1;
const anyWord = () => WORDS[(seed = (seed * 48_271) % 2_147_483_647) % WORDS.length];
const words = (count) => Array.from({ length: count }, anyWord).join(' ');
const paragraphs = (count) => Array.from({ length: count }, () => `${words(60)}.`).join('\n\n');
const daysAgo = (days) => new Date(Date.now() - days * DAY_MS).toISOString();

/** A larger site has a longer past, so that any month or page of it holds as much. */
const KINDS = {
  announcements: [
    1000,
    (n) => ({
      content: `${paragraphs(5)} ${TOPICS[n % TOPICS.length]}`,
      isPublished: true,
      publishedAt: daysAgo(n + 1),
    }),
  ],
  events: [1000, (n) => ({ description: paragraphs(1), eventDate: daysAgo(2 * n - 200) })],
  'meeting-notes': [
    300,
    (n) => ({ summary: words(30), content: paragraphs(8), meetingDate: daysAgo(10 * n + 1) }),
  ],
  projects: [100, () => ({ summary: words(20), description: paragraphs(3), category: 'Roads' })],
};

/** A running site with `times` the usual content, and the ids of each kind, the newest first. */
export async function filledSite(times, kinds = Object.keys(KINDS)) {
  const site = await newSite({ NIGHTLY_BACKUP: 'off' });
  await site.start();
  const cookie = await site.signIn();
  const ids = {};
  for (const kind of kinds) {
    const [usual, fieldsOf] = KINDS[kind];
    ids[kind] = [];
    const numbers = Array(usual * times).keys();
    const fill = async () => {
      for (const n of numbers) {
        const json = { title: words(6), ...fieldsOf(n) };
        const { text } = await site.send(`/api/admin/${kind}`, { cookie, json, status: 201 });
        ids[kind][n] = JSON.parse(text).id;
      }
    };
    await Promise.all(Array.from({ length: AT_ONCE }, fill));
  }
  await site.untilJobsEnd();
  return { ...site, cookie, ids };
}

/** Every kind of public page. */
export const listPages = ({ ids }) => [
  '/',
  '/announcements',
  `/announcements/${ids.announcements[0]}`,
  '/projects',
  `/projects/${ids.projects[0]}`,
  '/calendar',
  `/calendar/${ids.events[0]}`,
  '/meeting-notes',
  `/meeting-notes/${ids['meeting-notes'][0]}`,
  '/decisions',
  '/documents',
  '/board',
  '/contact',
  '/local-links',
  '/subscribe',
  `/search?q=${TOPICS[0]}`,
];

export const withoutId = (path) => path.replace(/[\da-f-]{36}/, ':id');
