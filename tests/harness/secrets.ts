import { addInvitation, signInWith } from './accounts';
import { addAlert, updateAlert } from './alerts';
import { addMember, sendMessage } from './board';
import {
  addAnnouncement,
  addDocument,
  addEvent,
  addProject,
  addRecord,
  addUpdate,
  hoursFromNow,
} from './factories';
import { fixtures } from './fixtures';
import { addPage, addToLibrary } from './library';
import { addLot } from './lots';
import { addAnnualMeeting, giveNotice } from './meeting-notices';
import { addMeeting, addMotion, attach } from './meetings';
import { addPausedOffsite } from './offsite';
import { addOwner } from './owners';
import { ACCOUNT } from './phones';
import { addPhoto } from './pictures';
import { addRequest, publishProblem, reply, sendAttachment } from './requests';
import { addSupper, answer } from './rsvps';
import { nora } from './site';
import { addResidentWithoutEmail, addSubscriber } from './subscribers';
import { addMeetingTonight, addVote, openVote } from './votes';

/** Who may learn each level of secret. */
export const READERS = {
  accounts: ['admin'],
  board: ['admin', 'board'],
  drafts: ['admin', 'board', 'editor'],
  nobody: [],
  owners: ['admin', 'board', 'owner'],
  requests: ['admin', 'board', 'handler'],
};

/** All that a volunteer at the door may learn: an open vote's title, and the names on its roll. */
export const KNOWN_AT_DOOR = ['hush-owners-vote-title', 'hush-owners-owner', 'hush-board-neighbor'];

/** Each secret is a word of its own. `records` are all that was made, and `hidden` those that an editor may not touch. */
function createGarden() {
  const garden = { secrets: new Map([[nora.email, 'board']]), records: [], hidden: [], photos: new Map() };
  const at = (level) => {
    function secret(name, ending = '') {
      garden.secrets.set(`hush-${level}-${name}${ending}`, level);
      return `hush-${level}-${name}${ending}`;
    }
    async function keep(making) {
      const record = await making;
      garden.records.push(record);
      if (level !== 'public' && level !== 'drafts') garden.hidden.push(record);
      return record;
    }
    const file = (name) => ({ fileName: secret(`${name}-name`, '.txt'), bytes: secret(`${name}-bytes`) });
    return { secret, keep, file };
  };
  return { garden, at };
}

/** A record of each kind with this visibility, with public things in it, and such a file on each public record. */
async function plantPrivate(site, visibility, { secret, keep, file }, open, photos) {
  const photo = await addPhoto(site);
  photos.set(photo, visibility);
  const hiddenFile = (name) => ({ ...file(name), visibility });
  const words = (name, ...fields) => ({
    visibility,
    ...Object.fromEntries(fields.map((field) => [field, secret(`${name}-${field}`)])),
  });

  const { id: versionOf } = open.version;
  await keep(addToLibrary(site, { ...hiddenFile('library'), title: secret('library-title'), versionOf }));
  await keep(addDocument(site, open.project, hiddenFile('on-project')));
  for (const [kind, parent] of Object.entries(open.parents))
    await keep(attach(site, kind, parent, hiddenFile(`on-${kind}`)));

  const content = `${secret('news-text')}\n\n![A gate](${photo})`;
  const news = await keep(
    addAnnouncement(site, { ...words('news', 'title'), content, format: 'markdown', notify: true }),
  );
  await keep(attach(site, 'announcements', news, file('news')));
  const alert = await keep(addAlert(site, words('alert', 'title', 'content')));
  await updateAlert(site, alert, secret('alert-update'), { notify: true });
  await keep(addPage(site, { ...words('page', 'title', 'body'), isPublished: true, isInNavigation: true }));

  const project = await keep(addProject(site, words('project', 'title', 'description', 'category')));
  await addUpdate(site, project, { content: secret('project-update') });
  await keep(addDocument(site, project, file('project')));
  await addMotion(site, open.parents['meeting-notes'], { projectId: project.id });

  const soon = { eventType: 'board-meeting', eventDate: hoursFromNow(2), rsvpRequired: true };
  const event = await keep(
    addAnnualMeeting(site, { ...words('event', 'title', 'location', 'agenda'), ...soon }),
  );
  await keep(attach(site, 'events', event, file('event')));
  if (visibility === 'owners') await keep({ id: (await giveNotice(site, event)).announcementId });

  const note = await keep(
    addMeeting(site, { ...words('note', 'title', 'content'), meetingDate: '1987-05-01' }),
  );
  await keep(attach(site, 'meeting-notes', note, file('note')));
  await addMotion(site, note, { wording: secret('motion'), projectId: open.project.id });
}

async function plantDrafts(site, { secret, keep, file }) {
  const unseen = {
    draft: { isPublished: false },
    scheduled: { publishedAt: hoursFromNow(5) },
    expired: { publishedAt: hoursFromNow(-9), expiresAt: hoursFromNow(-5) },
  };
  for (const [name, fields] of Object.entries(unseen)) {
    const announcement = await keep(addAnnouncement(site, { ...fields, title: secret(`${name}-title`) }));
    await keep(attach(site, 'announcements', announcement, file(name)));
  }
}

async function plantPeople(site, { secret, keep }) {
  const member = await keep(
    addMember(site, { email: secret('member', '@example.org'), phone: secret('phone') }),
  );
  await sendMessage(site, { memberId: member.id, senderEmail: secret('sender', '@example.net') });
  await keep(addSubscriber(site, { name: secret('resident'), email: secret('subscriber', '@example.org') }));
  await addResidentWithoutEmail(site, { address: secret('postal'), phone: secret('landline') });
  const lot = await keep(
    addLot(site, { people: [{ name: secret('neighbor'), address: secret('winter-home') }] }),
  );
  await keep(lot.people[0]);
}

/** A draft is the board's. Once opened, its words are the owners', but not why another's lot is excluded. */
async function plantVotes(site, board, owners) {
  const words = ({ secret }) => ({
    title: secret('vote-title'),
    questions: [{ text: secret('vote-question') }],
  });
  await board.keep(addVote(site, words(board)));
  const exclusions = [{ lotId: (await addLot(site)).id, reason: board.secret('exclusion') }];
  const { id: eventId } = await addMeetingTonight(site);
  await owners.keep(openVote(site, { ...words(owners), exclusions, eventId }));
}

/** A handler reads their own kind, but not the board's notes on it. Of the rest, a lot's owner reads only its decision. */
async function plantRequests(site, [board, owners, handled], { lot }) {
  const handler = await signInWith(site, 'requests');
  const addKind = (fields) => addRecord(site, fixtures.requestKind, fields);
  async function plant({ secret, keep }, { id: kind }) {
    const { body: file } = await sendAttachment(
      site.visitor,
      secret('attachment-name', '.pdf'),
      `%PDF-1.7 ${secret('attachment')}`,
    );
    await keep({ id: file.key, objectPath: file.key });
    const words = { name: secret('asker'), text: secret('request'), location: secret('place') };
    return keep(
      addRequest(site, { kind, ...words, email: secret('asker', '@example.net'), files: [file.key] }),
    );
  }
  const leak = await plant(handled, await addKind({ handlerIds: [handler.account.id] }));
  const deck = await plant(board, await addKind({ purpose: 'decision' }));
  await reply(site, leak, { text: handled.secret('reply') });
  await reply(site, leak, { text: board.secret('note'), internal: true });
  await publishProblem(site, leak);
  await reply(site, deck, { status: 'denied', text: owners.secret('reasons'), lotNumber: lot.number });
  return Object.assign(handler, { request: leak });
}

/** Fills a site with public things that have private ones in and beside them. Answers an `owner` and a `handler` too. */
export async function plantSecrets(site) {
  const { garden, at } = createGarden();
  const { keep } = at('public');
  const open = {
    project: await keep(addProject(site)),
    version: await keep(addToLibrary(site)),
    parents: {},
  };
  await addUpdate(site, open.project);
  await keep(addDocument(site, open.project));
  for (const [kind, add] of Object.entries({
    announcements: addAnnouncement,
    events: addEvent,
    'meeting-notes': addMeeting,
  })) {
    open.parents[kind] = await keep(add(site));
    await keep(attach(site, kind, open.parents[kind]));
  }

  const [board, owners] = [at('board'), at('owners')];
  const owner = await addOwner(site, { name: owners.secret('owner') }, { parcel: owners.secret('parcel') });
  await owner.put(`/api/my-lot/people/${owner.person.id}`, {
    listing: { showsEmail: true, showsPhone: true },
  });
  await site.board.put('/api/admin/settings', { paymentUrl: `https://example.org/${owners.secret('pay')}` });
  await plantPeople(site, board);
  await plantVotes(site, board, owners);
  const handler = await plantRequests(site, [board, owners, at('requests')], owner);
  const guest = { name: board.secret('guest'), email: board.secret('coming', '@example.net') };
  await answer(site, await keep(addSupper(site)), guest);
  // No account may read the token back.
  await site.board.put('/api/admin/text-settings', { ...ACCOUNT, authToken: at('nobody').secret('twilio') });
  await addPausedOffsite(site, at('accounts').secret('bucket'));
  await addInvitation(site, { email: at('accounts').secret('invited', '@example.org') });

  for (const [name, fixture] of Object.entries(fixtures)) {
    const [text] = Object.keys(fixture.longest);
    for (const [index, fields] of (fixture.hidden ?? []).entries()) {
      const level = at(fields.isPublished === false ? 'drafts' : 'board');
      await level.keep(addRecord(site, fixture, { ...fields, [text]: level.secret(`${name}-${index}`) }));
    }
  }
  await plantDrafts(site, at('drafts'));
  await plantPrivate(site, 'owners', owners, open, garden.photos);
  await plantPrivate(site, 'board', board, open, garden.photos);
  return { ...garden, owner, handler };
}
