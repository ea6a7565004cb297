import { addUser } from './accounts';
import { addAlert, updateAlert } from './alerts';
import { addOldBackup } from './backups';
import { addPausedOffsite } from './offsite';
import { sendMessage } from './board';
import { addImport } from './calendar';
import { addDocument, addRecord, addUpdate, created } from './factories';
import { fixtures } from './fixtures';
import { addToLibrary, daysAgo } from './library';
import { addLink } from './links';
import { addAnnualMeeting, addRule, giveNotice, prepareLetters } from './meeting-notices';
import { addMeeting, addMotion, approve, attach } from './meetings';
import { addFiles, reviewed } from './minutes-imports';
import { getOwner, issueOwnerToken } from './owners';
import { addRequests, issueRequestToken } from './requests';
import { addSupper, answer, rsvpLinkIn } from './rsvps';
import { addOldPasskey } from './second-step';
import { addResidentWithoutEmail, addSubscriber, subscriptionLinkIn } from './subscribers';
import { addVotes } from './vote-places';

/** Each of these turns the most letters that fields may hold into values for them. */
export const usualWords = () => ({});
export const longWords = (lengths) =>
  Object.fromEntries(
    Object.entries(lengths).map(([field, length]) => {
      const word = 'W'.repeat(length);
      if (/email$/i.test(field)) return [field, `${word}@example.org`];
      if (field === 'url') return [field, `https://example.org/${word}`];
      return [field, field === 'fileName' ? `${word}.pdf` : word];
    }),
  );

const post = ({ board }, path, fields) => created(board.post(`/api/admin/${path}`, fields));

async function addPeople(site, words) {
  const person = words({ firstName: 100, lastName: 100 });
  const invited = { firstName: 'Wren', lastName: 'Alder', email: 'wren@example.org', byMail: false };
  await addSubscriber(site, words({ name: 255, email: 60, address: 500, phone: 50 }));
  await sendMessage(site, words({ senderName: 255, senderEmail: 60, subject: 255, message: 900 }));
  return {
    user: await addUser(site, { ...person, ...words({ email: 60 }) }),
    invitation: await post(site, 'invitations', { ...invited, ...person, ...words({ email: 59 }) }),
    resident: await addResidentWithoutEmail(site, words({ name: 255, address: 500, phone: 50 })),
    // A passkey is part of an account, which redaction leaves alone.
    passkey: await addOldPasskey(site, person.firstName ? { name: person.firstName } : {}),
  };
}

async function addNews(site, words, { announcement, project }) {
  const alert = await addAlert(site, words({ title: 255, content: 2000 }));
  await attach(site, 'announcements', announcement, words({ fileName: 251 }));
  await site.board.put(`/api/admin/announcements/${announcement.id}`, {
    content: 'Both lanes are open.',
    ...words({ content: 1000 }),
  });
  const [change] = (await site.board.get(`/api/admin/history?record=${announcement.id}`)).body;
  return {
    alert,
    alertUpdate: await updateAlert(site, alert, 'One lane is open.', words({ text: 500 })),
    change,
    update: await addUpdate(site, project, words({ title: 255, content: 300 })),
    document: await addDocument(site, project, words({ fileName: 251 })),
  };
}

async function addEvents(site, words) {
  const event = words({ title: 255, description: 900, location: 255 });
  const rule = await addRule(site, { name: 'Budget meeting', ...words({ name: 100 }) });
  const meeting = await addAnnualMeeting(site, { ...event, noticeRuleId: rule.id });
  const repeating = { isRecurring: true, recurrencePattern: 'monthly', recurrenceCount: 3 };
  const supper = await addSupper(site, event);
  const guest = { eventId: supper.id, name: 'Ada Fenn', partySize: 2 };
  return {
    rule,
    meeting,
    notice: await prepareLetters(site, await giveNotice(site, meeting)),
    series: await addAnnualMeeting(site, {
      title: 'Road committee',
      noticeRuleId: rule.id,
      ...event,
      ...repeating,
    }),
    supper,
    rsvp: await post(site, 'rsvps', { ...guest, ...words({ name: 255, email: 60, phone: 50 }) }),
  };
}

async function addMinutes(site, words) {
  const fields = {
    meetingDate: daysAgo(3),
    ...words({ title: 255, summary: 900, attendees: 300, agendaItems: 300, duration: 50 }),
  };
  const [note, approved] = [await addMeeting(site, fields), await addMeeting(site, fields)];
  await attach(site, 'meeting-notes', approved, words({ fileName: 251 }));
  await addMotion(site, approved, words({ wording: 900 }));
  await approve(site, approved, daysAgo(1));
  await addMotion(site, note, { wording: 'To mend the gate.' });
  const { path = 'notes' } = words({ path: 200 });
  await addFiles(site, { [`${path}.txt`]: 'Called to order.', 'Board 2019-03-12.txt': 'A lien was filed.' });
  return {
    note,
    approved,
    motion: await addMotion(site, note, words({ wording: 900, mover: 100 })),
    importLine: (await reviewed(site))[`${path}.txt`],
  };
}

/** A record of every kind, so that each page and dialog has something to show. */
export async function addOneOfEach(site, words) {
  const binned = await addLink(site, words({ name: 255 }));
  await site.board.delete(`/api/admin/local-links/${binned.id}`);
  const records = {};
  for (const [name, fixture] of Object.entries(fixtures))
    records[name] = await addRecord(site, fixture, words(fixture.longest));
  Object.assign(
    records,
    await addPeople(site, words),
    await addNews(site, words, records),
    await addEvents(site, words),
  );
  return {
    ...records,
    ...(await addVotes(site, words, records)),
    ...(await addMinutes(site, words)),
    ...(await addRequests(site, words, records)),
    version: await addToLibrary(site, { title: 'Trail rules', ...words({ title: 255, fileName: 251 }) }),
    recentImport: await addImport(site),
    offsite: await addPausedOffsite(site),
    backup: { id: await addOldBackup(site, 0) },
  };
}

/** The addresses of the pages that only a link in a mail, or a sign-in, opens. */
export async function mailedLinks(site, mail, { user, supper, invitation, request, decided }) {
  const [guest, reader] = ['guest@example.net', 'reader@example.net'];
  await answer(site, supper, { name: 'Owen Pike', email: guest });
  await site.visitor.post('/api/subscriptions', { email: reader });
  const confirm = subscriptionLinkIn(await mail.arrivalAt(reader), 'confirm');
  const signingIn = await site.services.as({})('POST /internal/accounts/:id/second-step/begin', {
    params: { id: user.id },
    body: { credentialVersion: 1 },
  });
  return [
    `/login/second-step?token=${signingIn.token}`,
    rsvpLinkIn(await mail.arrivalAt(guest)),
    `/owners/sign-in?token=${await issueOwnerToken(site, (await getOwner(site)).person.email)}`,
    `/request?token=${await issueRequestToken(site, request)}`,
    `/request?token=${await issueRequestToken(site, decided)}`,
    confirm,
    `${confirm} > Confirm My Subscription`,
    ...['change', 'unsubscribe'].map((page) => confirm.replace('/confirm', `/${page}`)),
    (await post(site, `invitations/${invitation.id}/link`)).url,
  ].map((link) => link.replace(site.url, ''));
}
