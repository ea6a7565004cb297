import { importFile, listSeries } from '@cairn/tests/calendar';
import { addAlert, clearAlert, updateAlert } from '@cairn/tests/alerts';
import { addAnnouncement, addEvent, addProject, addUpdate, created } from '@cairn/tests/factories';
import { bringBack, lastChangeTo } from '@cairn/tests/history';
import { useSiteWithMail } from '@cairn/tests/mail';
import { enlist } from '@cairn/tests/mailings';
import { addAnnualMeeting, giveNotice } from '@cairn/tests/meeting-notices';
import { addMeeting } from '@cairn/tests/meetings';
import { textOfPdf } from '@cairn/tests/pdf';
import { addPhoto } from '@cairn/tests/pictures';
import { beforeAll, expect, test } from 'vitest';

const site = useSiteWithMail();
const format = 'markdown';
let photo, TEXT;

beforeAll(async () => {
  await enlist(site, 1);
  photo = await addPhoto(site);
  TEXT = `## Cul**verts**\n\nSee [the map](/documents).\n\n- Dig\n\n| Lot | Due |\n|-|-:|\n| 7 | $40 |\n\n![The gate](${photo})`;
});

const read = async (path) => (await site.visitor.get(path)).body;
const readText = async (path) => String((await site.visitor.get(path)).bytes);
const addPage = (fields) => created(site.board.post('/api/admin/pages', { isPublished: true, ...fields }));

async function mailAbout(subject) {
  const find = () => site.mail.received.find((mail) => mail.subject.includes(subject));
  await expect.poll(find).toBeDefined();
  return find();
}

test('each kind of record shows its Markdown under its own headings, and is found by its words', async () => {
  const project = await addProject(site, { description: TEXT, format });
  await addUpdate(site, project, { content: TEXT, format });
  const pages = [
    [`/announcements/${(await addAnnouncement(site, { content: TEXT, format })).id}`, 2],
    [`/pages/${(await addPage({ title: 'Roads', body: TEXT, format })).slug}`, 2],
    [`/calendar/${(await addEvent(site, { description: TEXT, format })).id}`, 2],
    [`/meeting-notes/${(await addMeeting(site, { content: TEXT, format })).id}`, 3],
    [`/projects/${project.id}`, 3],
    [`/projects/${project.id}`, 4],
  ];
  for (const [path, level] of pages) {
    const html = await readText(path);
    expect(html, path).toContain(`<h${level}>Cul<strong>verts</strong></h${level}>`);
    expect(html, path).toContain(`<img src="${photo}" alt="The gate" width="400" height="300"`);
    expect(html, path).not.toMatch(/ style="|content="[^"]*\*\*/);
  }
  expect(await readText('/announcements')).toContain('Culverts See the map. Dig Lot · Due 7 · $40<');

  const found = await read('/api/search?q=culverts');
  // A built-in kind of request mentions culverts too.
  expect(found.results.filter(({ url }) => !url.startsWith('/requests'))).toHaveLength(6);
  expect(JSON.stringify(found)).not.toMatch(/\*\*|\/pictures/);
  expect(await read('/api/search?q=pictures')).toMatchObject({ total: 0 });
});

test('text sent without a format is plain, and history brings each version back in its own', async () => {
  const { id } = await addAnnouncement(site, { content: '**5** * 3' });
  const put = async (changes) => (await site.board.put(`/api/admin/announcements/${id}`, changes)).body;
  expect(await put({ format })).toMatchObject({ format, html: '<p><strong>5</strong> * 3</p>' });
  expect(await put({ title: 'Sums', content: '**5** * 3' })).toMatchObject({ format });
  await put({ content: '_5_ * 3', format });
  expect((await lastChangeTo(site, id)).changes).toEqual([
    { label: 'Content', before: '5 * 3', after: 'The same words, with other formatting or photos' },
  ]);

  expect(await put({ content: '# 7 *is* late' })).toMatchObject({ format: 'plain', html: null });
  await bringBack(site, await lastChangeTo(site, id));
  expect(await read(`/api/announcements/${id}`)).toMatchObject({ format, content: '_5_ * 3' });
  expect((await put({ format: 'html' })).fields).toEqual({
    format: 'Format must be one of: plain, markdown',
  });
});

test('each date of a series keeps the format that its description was written in', async () => {
  const series = await addEvent(site, { description: '*a*', isRecurring: true, recurrenceCount: 4 });
  const dates = await listSeries(site, series);
  const put = (index, scope, changes) =>
    site.board.put(`/api/admin/events/${dates[index].id}?scope=${scope}`, changes);
  const shown = async () =>
    (await listSeries(site, series)).map(({ html, description }) => html ?? description);
  await put(1, 'this', { description: '*b*' });
  await put(0, 'all', { description: '*c*', format });
  await put(3, 'following', { description: '*d*' });
  await put(2, 'all', { location: 'Barn' });
  expect(await shown()).toEqual(['<p><em>c</em></p>', '*b*', '<p><em>c</em></p>', '*d*']);
  await put(0, 'all', { description: '*e*' });
  expect(await shown()).toEqual(['*e*', '*b*', '*e*', '*e*']);
  await bringBack(site, await lastChangeTo(site, series.seriesId));
  expect(await shown()).toEqual(['<p><em>c</em></p>', '*b*', '<p><em>c</em></p>', '*d*']);
});

test('a calendar file reads as plain words, and importing it again changes nothing', async () => {
  const { id } = await addEvent(site, { description: TEXT, format });
  const file = await readText(`/api/events/export/${id}`);
  expect(file.replaceAll('\r\n ', '')).toContain(
    `DESCRIPTION:Culverts\\n\\nSee the map (${site.config.publicUrl}/documents).\\n\\n- Dig\\n\\nLot | Due`,
  );
  expect((await importFile(site, file)).body).toMatchObject({ unchanged: 1, updated: 0 });
  await importFile(site, file.replace('Culverts', '*Drains*'));
  expect(await read(`/api/events/${id}`)).toMatchObject({ format: 'plain' });
});

test('an alert’s mail carries its photo, and its banner, status page and feed show no marks', async () => {
  const alert = await addAlert(site, { title: 'Washout', content: TEXT, format, notify: true });
  const { html, text, attachments } = await mailAbout('Alert: Washout');
  const { publicUrl } = site.config;
  expect(text).toContain(`Culverts\n\nSee the map (${publicUrl}/documents).`);
  expect(html).toContain(`<a href="${publicUrl}/documents"`);
  // The parser puts each attached image in the place that names it.
  expect(html).toMatch(/<img src="data:image\/jpeg;base64,[^"]+" alt="The gate"/);
  expect(attachments).toMatchObject([{ related: true, content: (await site.visitor.get(photo)).bytes }]);

  expect((await read('/api/alerts'))[0].text).toBe('Culverts See the map. Dig Lot · Due 7 · $40');
  expect(await readText('/status')).not.toMatch(/\*\*|\/pictures/);
  expect(await readText('/announcements.atom')).toContain(`<img src="${publicUrl}${photo}"`);

  await updateAlert(site, alert, 'Use *one* lane', { notify: true });
  expect((await mailAbout('Update: Washout')).html).toContain('Use *one* lane');
  await clearAlert(site, alert, { text: 'Open *now*' });
  expect(await readText('/announcements.atom')).toContain('<p>Open *now*</p>');
});

test('a notice keeps the meeting’s formatting, and its plain parts stay plain', async () => {
  const event = await addAnnualMeeting(site, { title: '*Annual*', description: TEXT, format });
  const { announcementId } = await giveNotice(site, event);
  const { html } = await read(`/api/announcements/${announcementId}`);
  expect(html).toMatch(/\*Annual\*.*<h2>Cul<strong>.*Agenda<br>1\. Budget.*>On the calendar<\/a>/);
  expect(await mailAbout('*Annual*')).toMatchObject({ attachments: [{ contentType: 'image/jpeg' }] });
});

test('the PDF of minutes has their words, table and photo', async () => {
  const { id } = await addMeeting(site, { content: TEXT, format });
  const { bytes } = await site.visitor.get(`/api/meeting-notes/${id}/pdf`);
  expect(await textOfPdf(bytes)).toMatch(
    /Cul\s*verts\s*See\s*the map\s*\.\s*•\s*Dig\s*Lot\s*Due\s*7\s*\$40\s*The gate/,
  );
  expect(bytes.includes((await site.visitor.get(photo)).bytes)).toBe(true);
});

test('a name that marks split is redacted in records, a series, history and search', async () => {
  const text = `Ask [Quen](/board)tin **Ox**&#108;ey.\n\n![Gate](${photo})`;
  const note = await addMeeting(site, { content: text, format });
  const event = await addEvent(site, { description: text, format, isRecurring: true, recurrenceCount: 2 });
  const page = await addPage({ title: 'Ask', body: text, format });
  await site.board.put(`/api/admin/pages/${page.id}`, { body: 'Nobody', format });

  await addPage({ title: 'Plain', body: 'Ask Quen**tin** Oxley' });

  const redaction = { words: 'Quentin Oxley', reason: 'Privacy' };
  await created(site.board.post(`/api/admin/meeting-notes/${note.id}/redactions`, redaction));
  expect((await read(`/api/events/${event.id}`)).html).toMatch(
    /^<p>Ask <a [^>]*>\[redacted\]<\/a>\.<\/p><p><img /,
  );
  for (const table of [
    'runtime.history',
    'content.event_series',
    'content.events',
    'content.pages',
    'content.meeting_notes',
    'content.search_index',
  ])
    expect(await site.database({ t: table }).whereRaw(`t::text ~* 'quen\\M|quentin'`), table).toEqual([]);
});
