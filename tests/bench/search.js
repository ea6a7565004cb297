import assert from 'node:assert/strict';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import PDFDocument from 'pdfkit';
import { TOPICS } from './filled-site.js';
import { compareSizes } from './growth.js';
import { newSite } from './running-site.js';
import { measureSpread, measureTime } from './timing.js';

const [MEETINGS, PAGES_EACH, WORDS_A_PAGE, VOCABULARY] = [1000, 20, 300, 20_000];
const SYLLABLES = 'ba be bo da di fo ga ka ki lo ma mi no pa ra ri so ta tu vo'.split(' ');

let seed = 1;
const random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;

const wordAt = (rank) =>
  [...(rank + 8000).toString(20)]
    .map((digit) => SYLLABLES[parseInt(digit, 20)])
    .reverse()
    .join('');

/** As in a real language, a word's share falls with its rank, and the commonest are on every page. */
const anyWord = () => wordAt(Math.floor(VOCABULARY ** random()));
const prose = (words) => Array.from({ length: words }, anyWord).join(' ');

function minutesFile() {
  const pdf = new PDFDocument({ autoFirstPage: false });
  for (let page = 0; page < PAGES_EACH; page++) {
    pdf.addPage();
    for (let line = 0; line < WORDS_A_PAGE / 10; line++)
      pdf.text(prose(10), 72, 72 + line * 20, { lineBreak: false });
  }
  pdf.end();
  return buffer(pdf);
}

async function addMeeting(site, cookie, number) {
  const post = async (path, json, status) =>
    JSON.parse((await site.send(`/api/admin/meeting-notes${path}`, { cookie, json, status })).text);
  const meetingDate = new Date(Date.UTC(1996, 0, 11 * number + 1)).toISOString();
  const { id } = await post(
    '',
    { title: prose(4), summary: prose(30), content: prose(600), meetingDate },
    201,
  );
  const { uploadURL, objectPath } = await post('/upload-url', { fileName: 'minutes.pdf' });
  await site.send(new URL(uploadURL).pathname + new URL(uploadURL).search, {
    method: 'PUT',
    cookie,
    body: await minutesFile(),
  });
  await post(`/${id}/documents`, { objectPath }, 201);
}

const QUESTIONS = {
  'one word': anyWord,
  'two words': () => prose(2),
  'a question of four words': () => `where is the ${prose(2)} of ${prose(2)}`,
  'a misspelled word': () => `${anyWord()}x`,
  'a phrase': () => `"${prose(2)}"`,
  'the beginning of a word': () => anyWord().slice(0, 5),
  'the word that is on every page': () => wordAt(1),
  'a phrase whose words are on every page': () => `"${wordAt(1)} ${wordAt(2)}"`,
};

export async function* searchFigures() {
  const site = await newSite({ NIGHTLY_BACKUP: 'off' });
  await site.start();
  try {
    const cookie = await site.signIn();
    for (let number = 0; number < MEETINGS; number++) await addMeeting(site, cookie, number);
    let asked = 0;
    // The extra parameter keeps every answer out of the cache.
    const ask = (q, more) => site.send(`/api/search?${new URLSearchParams({ q, n: asked++, ...more })}`);
    while (JSON.parse((await ask(wordAt(1), { type: 'document' })).text).total < MEETINGS) await sleep(2000);
    assert.match((await ask(wordAt(5000))).text, /<mark>/);
    // Postgres looks at what has grown once a minute.
    await sleep(65_000);

    for (const [name, question] of Object.entries(QUESTIONS))
      yield [
        `Searching 1,000 meetings and 20,000 pages for ${name}`,
        await measureSpread(200, () => measureTime(() => ask(question()))),
      ];
  } finally {
    await site.remove();
  }
  yield* compareSizes(() => [`/search?q=${TOPICS[0]}`], { kinds: ['announcements'], runs: 200 });
}
