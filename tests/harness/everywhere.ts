import { addEvent, created } from './factories';
import { addLot } from './lots';
import { addAnnualMeeting, giveNotice } from './meeting-notices';
import { addMeeting, addMotion, approve, attach } from './meetings';
import { addFiles } from './minutes-imports';
import { addOneOfEach } from './one-of-each';
import { recordConsent } from './subscribers';

export const NAME = 'Ann Zyxwick';
export const FOUND = /zyxwick/i;
const SPELLINGS = { url: 'https://example.org/ann-zyxwick', fileName: 'Ann_Zyxwick.pdf' };

/** An account, and the address that mail goes to, are changed on their own pages. */
const withName = (fields) =>
  Object.fromEntries(
    Object.keys(fields)
      .filter((field) => !/email$|^(first|last)Name$/i.test(field))
      .map((field) => [field, SPELLINGS[field] ?? `For ${NAME}`]),
  );

/** Puts one name in every kind of record. */
export async function plantEverywhere(site) {
  const post = (path, body) => site.board.post(`/api/admin/${path}`, body);
  const one = await addOneOfEach(site, withName);
  const hearing = await addAnnualMeeting(site, { agenda: `Hear ${NAME}`, location: `At ${NAME}’s` });
  const agenda = await attach(site, 'events', hearing, { fileName: 'agenda.txt', bytes: `Hear ${NAME}` });
  const trust = { name: 'Lund Family Trust', email: 'trust@example.org', signer: NAME };
  await recordConsent(site, (await addLot(site, { people: [trust] })).people[0], {
    source: `Signed by ${NAME}`,
  });
  await giveNotice(site, hearing);
  const weekly = { isRecurring: true, recurrencePattern: 'weekly', recurrenceCount: 3 };
  await site.board.delete(
    `/api/admin/events/${(await addEvent(site, { title: NAME, ...weekly })).id}?scope=this`,
  );
  await site.board.put('/api/admin/settings', {
    governanceText: `Ask ${NAME}.`,
    email: 'ann.zyxwick@example.org',
  });
  await post('announcements/test-mail', { title: NAME, content: NAME });
  await addFiles(site, { 'Board 2018-03-13.txt': `${NAME} owes her dues.` });

  const note = await addMeeting(site, {
    eventId: hearing.id,
    content: `ANN\nZYXWICK`,
    pdfUrl: SPELLINGS.url,
  });
  await addMotion(site, note, { seconder: NAME, rollCall: [{ name: NAME, vote: 'for' }] });
  await approve(site, note);
  await created(post(`meeting-notes/${note.id}/amendments`, { text: `${NAME} paid.`, reason: NAME }));
  await created(post(`meeting-notes/${note.id}/redactions`, { words: 'grit box', reason: `${NAME} asked` }));
  return { note, records: [...Object.values(one), hearing, agenda, note].filter((record) => record?.id) };
}
