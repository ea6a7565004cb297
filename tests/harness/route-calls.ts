import { routes, splitRouteKey } from '@cairn/contracts';
import { makeToken } from '@cairn/runtime';
import { generateIdentity, identityToRecipient } from 'age-encryption';
import { zipSync } from 'fflate';
import { addInvitation, addUser, ida } from './accounts';
import { addAlert, updateAlert } from './alerts';
import { letter, sendMessage } from './board';
import { addImport, buildCalendar, vevent } from './calendar';
import {
  addAnnouncement,
  addDocument,
  addEvent,
  addProject,
  addRecord,
  addUpdate,
  created,
  realPdf,
  upload,
} from './factories';
import { fixtures } from './fixtures';
import { lastChangeTo } from './history';
import { addPage, addToLibrary } from './library';
import { addLink } from './links';
import { addLot } from './lots';
import { getProgress } from './mailings';
import { addAnnualMeeting, addRule, giveNotice, prepareLetters } from './meeting-notices';
import { addMeeting, addMotion, approve, attach } from './meetings';
import { MULTIPART, sendInParts, sendPart } from './minutes-imports';
import { addPausedOffsite } from './offsite';
import { getOwner, issueOwnerToken } from './owners';
import { preparePhones } from './phones';
import { realJpeg, sendPicture } from './pictures';
import { prepareRequest } from './requests';
import { addSupper } from './rsvps';
import { nora } from './site';
import { addResidentWithoutEmail, addSubscriber } from './subscribers';
import { prepareVote } from './vote-calls';
import { buildExport, WORDPRESS } from './wordpress';

const newEmail = () => ({ email: `${crypto.randomUUID()}@example.org` });

const FACTORIES = {
  events: addEvent,
  'meeting-notes': addMeeting,
  messages: async (site) => (await sendMessage(site)).body,
  users: (site) => addUser(site, newEmail()),
  invitations: (site) => addInvitation(site, newEmail()),
  alerts: addAlert,
  imports: addImport,
  library: addToLibrary,
  navigation: (site) => addPage(site, { isPublished: true, isInNavigation: true }),
  subscribers: addResidentWithoutEmail,
  'notice-rules': addRule,
  // Marked as checked by hand, because some tests stop the workers.
  async wordpress(site) {
    const imports = () => site.database('documents.wordpress_imports');
    await imports().delete();
    const file = await sendInParts(site, 'a.xml', buildExport([]));
    const { id } = (await site.board.post(WORDPRESS, { file })).body;
    await imports().update({ stage: 'checked' });
    return { id };
  },
  async 'meeting-notices'(site) {
    await addResidentWithoutEmail(site);
    await addSubscriber(site);
    await addLot(site);
    return prepareLetters(site, await giveNotice(site, await addAnnualMeeting(site)));
  },
};

/** Unknown fields are ignored, so one body serves every route. */
export const ANY_RECORD = {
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
  meetingDate: '2021-06-01',
  url: 'https://example.org/',
  wording: 'To adjourn.',
  outcome: 'carried',
  text: 'It was 5 to 0.',
  words: 'Dues',
  reason: 'Asked for.',
  body: 'Pay by March.',
  kind: 'bylaws',
  versionOf: null,
  effectiveOn: '2020-01-01',
  termEnd: '2030-01-01',
  leastDays: 4,
  direction: 'up',
  heldOn: '2021-06-01',
  members: [],
  newcomers: [{ name: 'Wren Hale', position: 'Treasurer' }],
  partySize: 1,
  filename: 'minutes.zip',
  approval: 'unlabelled',
  visibility: 'public',
};

async function tokenIn({ database }, table, owner) {
  const { token, tokenHash } = makeToken();
  await database(table).insert({ tokenHash, ...owner });
  return { json: { token } };
}

/** What some routes need beyond a record of their kind. The first that matches counts. */
const NEEDS = [
  [/push-subscriptions|text-alerts|text-settings|twilio/, (site, _, key) => preparePhones(site, key)],
  [
    /unreached|teams/,
    async (site) => ({ params: { doorId: (await addLot(site)).id }, json: { isTicked: true, teams: 2 } }),
  ],
  [
    /^\/api(\/admin)?\/(requests|known-problems|attachments|my-lot\/decisions)/,
    (site, _, key) => prepareRequest(site, key),
  ],
  [/^\/api(\/admin)?\/(votes|ballots|proxies|doors)/, (site, _, key) => prepareVote(site, key)],
  [
    /lots.*import$/,
    (_, { number }) => ({ file: `Lot,Owner,Balance,As of\n${number},Eli Ross,40,2024-05-01\n` }),
  ],
  [/subscribers\/:id\/merge/, async (site) => ({ json: { duplicateId: (await addSubscriber(site)).id } })],
  [
    /owner-links|my-lot/,
    async (site) => {
      const { id, email } = (await getOwner(site)).person;
      return { params: { id }, json: { token: await issueOwnerToken(site, email) } };
    },
  ],
  [
    /admin\/lots/,
    async (site, { id, people }) => ({
      params: { tieId: people[0].tieId },
      json: {
        ids: [id],
        weight: 2,
        on: '2024-05-01',
        owners: [{ name: 'June Okoro' }],
        duplicateId: (await addLot(site)).id,
      },
    }),
  ],
  [
    /admin\/alerts/,
    async (site, alert) => ({ params: { updateId: (await updateAlert(site, alert, 'Still closed.')).id } }),
  ],
  [/announcements.*updates/, async (site) => ({ params: { id: (await addAlert(site)).id } })],
  [
    /projects.*updates/,
    async (site, project) => ({ params: { updateId: (await addUpdate(site, project)).id } }),
  ],
  [/events\/:id\/notice/, async (site) => ({ params: { id: (await addAnnualMeeting(site)).id } })],
  [
    /library/,
    async (site, { id }) => ({ params: { docId: id }, json: { objectPath: await newUpload(site) } }),
  ],
  [/conditions\/:id\/report/, () => ({ json: { value: 'Locked' } })],
  [/pages\/:id\/move/, async (site) => ({ params: await FACTORIES.navigation(site) })],
  [
    /mail-settings/,
    ({ config: { port } }) => ({
      json: {
        fromAddress: 'site@example.org',
        username: 'site',
        password: 'secret',
        host: '127.0.0.1',
        port,
        security: 'none',
      },
    }),
  ],
  [
    /bounce-mailbox/,
    // The site's own port, where a check fails at once.
    ({ config: { port } }) => ({
      json: { username: 'site', password: 'secret', host: '127.0.0.1', port, security: 'tls' },
    }),
  ],
  [
    /offsite-backups/,
    async (site) => {
      await addPausedOffsite(site);
      // The site itself, which is no bucket. With no `updatedAt`, a save is refused as stale.
      const bucket = { endpoint: site.url, bucket: 'backups', accessKeyId: 'id', secretAccessKey: 'secret' };
      return { json: { ...bucket, recipient: await identityToRecipient(await generateIdentity()) } };
    },
  ],
  [/second-step\/setups/, () => ({ json: { method: 'authenticator' } })],
  [/sign-in-policy/, () => ({ json: { isRequired: false } })],
  [/s3\/params/, () => ({ query: '?filename=minutes.zip' })],
  [
    /:uploadId/,
    async ({ board }) => {
      const { uploadId } = await created(board.post(MULTIPART, ANY_RECORD));
      const parts = [await sendPart(board, uploadId, 1, zipSync({ 'a.txt': Buffer.from('Minutes') }))];
      return { params: { uploadId, partNumber: 1 }, json: { parts } };
    },
  ],
  [
    /bin\/:id/,
    async (site) => {
      const { id } = await addLink(site);
      await site.board.delete(`/api/admin/local-links/${id}`);
      return { params: { id } };
    },
  ],
  [
    /failed-jobs\/:type/,
    async ({ database }) => {
      await database('runtime.outbox').insert({ type: 'files.sweep', gaveUpAt: new Date() });
      return { params: { type: 'files.sweep' } };
    },
  ],
  [
    /events\/import$/,
    () => ({ file: buildCalendar(vevent(`UID:${crypto.randomUUID()}\nSUMMARY:Fair\nDTSTART:20190601`)) }),
  ],
  [/wordpress$/, async (site) => ({ json: { file: await sendInParts(site, 'a.xml', buildExport([])) } })],
  [/subscribers\/import$/, () => ({ file: `Email\n${newEmail().email}\n` })],
  [/minutes-import\/files$/, async (site) => ({ json: { objectPath: await newUpload(site) } })],
  [
    /mailings\/:id/,
    async (site) => ({
      params: {
        id: (await getProgress(site, await giveNotice(site, await addAnnualMeeting(site)), 'meeting-notice'))
          .id,
      },
    }),
  ],
  [
    /history|bin/,
    async (site) => {
      await site.board.delete(`/api/admin/local-links/${(await addLink(site)).id}`);
      const { id } = await addLink(site);
      await site.board.put(`/api/admin/local-links/${id}`, { name: 'Renamed' });
      return { params: { id: (await lastChangeTo(site, id)).id } };
    },
  ],
  [
    /mailings/,
    async (site) => ({
      query: `?kind=announcement&recordId=${(await addAnnouncement(site, { notify: true })).id}`,
    }),
  ],
  [
    /unanswered/,
    async ({ board, database }) => {
      const question = crypto.randomUUID();
      await board.get(`/api/search?q=${question}`);
      return { params: await database('content.unanswered_questions').where({ question }).first('id') };
    },
  ],
  [
    /notice-consent/,
    async (site) => {
      const { id, email } = await addSubscriber(site);
      return { params: { id }, json: { email, source: 'Signed form' } };
    },
  ],
  [
    /sign-in-letters/,
    async (site) => void (await addLot(site, { people: [{ name: `Owner ${crypto.randomUUID()}` }] })),
  ],
  [/search/, async (site) => ({ query: `?q=${(await addProject(site)).title}` })],
  [
    /subscriptions\//,
    async (site) =>
      tokenIn(site, 'content.subscription_links', { subscriberId: (await addSubscriber(site)).id }),
  ],
  [
    /rsvp|places/,
    async (site) => {
      const { id } = await addSupper(site);
      const guest = await created(
        site.board.post('/api/admin/rsvps', { ...ANY_RECORD, ...newEmail(), eventId: id }),
      );
      const { json } = await tokenIn(site, 'content.rsvp_links', { rsvpId: guest.id });
      return { params: { id, rsvpId: guest.id }, json: { ...json, eventId: id } };
    },
  ],
];

const newUpload = async (site) =>
  (await upload(site, await addProject(site), 'a.pdf', await realPdf())).objectPath;

/** The arguments of a `send` that this route accepts, with whatever records it needs made first. */
export async function requestFor(site, key) {
  const { method, path } = splitRouteKey(key);
  const [, kind] = /^(?:\/api)?(?:\/admin)?\/([\w-]+)/.exec(path);
  const fixture = Object.values(fixtures).find((each) => each.path === `/api/admin/${kind}`);
  const record = await (fixture ? addRecord(site, fixture) : FACTORIES[kind]?.(site));
  const params = { ...record };
  const json = { ...ANY_RECORD, ...newEmail(), fileName: 'a.pdf' };
  if (fixture && path.replace('/:id', '') === fixture.path) Object.assign(json, fixture.fields);

  const needs = await NEEDS.find(([pattern]) => pattern.test(path))?.[1](site, record, key);
  Object.assign(params, needs?.params);
  Object.assign(json, needs?.json);
  if (kind === 'rsvps') params.id = params.rsvpId;
  if (kind === 'documents') params.key = await newUpload(site);
  else if (path.includes('documents')) {
    params.docId = (await (kind === 'projects' ? addDocument(site, record) : attach(site, kind, record))).id;
    json.objectPath = await newUpload(site);
  }
  if (path.includes('motion'))
    params.motionId = (await addMotion(site, record ?? (await addMeeting(site)))).id;
  if (/meeting-notes.*(amendments|withdrawal)/.test(path)) await approve(site, record);
  if (kind === 'withdrawn-minutes') {
    const { id } = await approve(site, await addMeeting(site));
    await site.board.post(`/api/admin/meeting-notes/${id}/withdrawal`, json);
  }
  if (path.endsWith('redactions/file')) json.documentId = (await attach(site, kind, record)).id;
  if (kind === 'profile-images') {
    json.fileName = 'a.jpg';
    json.uploadURL = (await sendPicture(site, 'a.jpg', await realJpeg())).uploadURL;
  }
  return [
    method,
    path.replace(/:(\w+)/g, (_, name) => params[name]) + (needs?.query ?? ''),
    needs?.file ? { body: needs.file } : routes[key].body && { json },
  ];
}
