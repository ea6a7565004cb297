import { makeToken } from '@cairn/runtime';
import { expect } from 'vitest';
import { createClient } from './client';
import { created, realPdf } from './factories';
import { realJpeg } from './pictures';

export const asking = (fields = {}) => ({
  kind: 'road-and-snow',
  name: 'Tomas Brindle',
  email: `${crypto.randomUUID()}@example.net`,
  text: 'There is a pothole by the mailboxes.',
  ...fields,
});

let addressCount = 0;

/** A visitor at an address of their own, on a site that trusts a proxy. */
export function newVisitor({ url }) {
  addressCount += 1;
  return createClient(url, { 'X-Forwarded-For': `10.9.${addressCount >> 8}.${addressCount & 255}` });
}

export const getRequest = async ({ board }, { id }) => (await board.get(`/api/admin/requests/${id}`)).body;

export const listRequests = async ({ board }, query = '') =>
  (await board.get(`/api/admin/requests?${query}`)).body;

/** Asks as a resident does, and answers the request as the board sees it. */
export async function addRequest(site, fields, client = newVisitor(site)) {
  const { number } = await created(client.post('/api/requests', asking(fields)));
  return (await listRequests(site, `search=${number}`))[0];
}

/** Enters one as the board does, which no limit holds up. */
export const enterRequest = ({ board }, fields) => created(board.post('/api/admin/requests', asking(fields)));

export const reply = ({ board }, { id }, fields) =>
  created(board.post(`/api/admin/requests/${id}/replies`, fields));

export async function merge({ board }, { id }, duplicate) {
  const { status, body } = await board.post(`/api/admin/requests/${id}/merge`, { duplicateId: duplicate.id });
  expect(status, body.message).toBe(200);
  return body;
}

export const publishProblem = async ({ board }, { id }, fields) =>
  (await board.put(`/api/admin/requests/${id}/problem`, { title: 'Tree down on Larch Lane', ...fields }))
    .body;

export const sendAttachment = (client, fileName, body) =>
  client.send('POST', `/api/attachments?${new URLSearchParams({ fileName })}`, { body });

/** The token of a link as it would be mailed for this request. */
export async function issueRequestToken({ database }, { id: requestId }) {
  const { token, tokenHash } = makeToken();
  await database('content.request_links').insert({ tokenHash, requestId });
  return token;
}

export const requestLinkIn = ({ text }) => /\S+\/request\?token=\w+/.exec(text)[0];

/** A published problem with a duplicate, a thread and files, and a decision. `words` is as in one-of-each.ts. */
export async function addRequests(site, words, { lot }) {
  const { fileName = 'plan.pdf' } = words({ fileName: 60 });
  const files = [
    (await sendAttachment(site.board, fileName, await realPdf())).body.key,
    (await sendAttachment(site.board, 'road.jpg', await realJpeg())).body.key,
  ];
  const asker = words({ name: 255, email: 60, phone: 50, text: 900, location: 255 });
  const request = await enterRequest(site, { ...asker, files });
  await merge(site, request, await enterRequest(site, words({ location: 255 })));
  await reply(site, request, { text: 'We have called the grader.', ...words({ text: 900 }) });
  await reply(site, request, { text: 'He is away until Friday.', internal: true });
  const deck = await enterRequest(site, { ...asker, kind: 'architectural-review', lotNumber: lot.number });
  const decision = {
    status: 'approved-with-conditions',
    text: 'Stain it brown.',
    ...words({ title: 150, text: 900 }),
  };
  return {
    request: await publishProblem(site, request, words({ title: 150, description: 900 })),
    decided: await reply(site, deck, decision),
  };
}

/** What one of the requests' routes needs, as in route-calls.ts. */
export async function prepareRequest(site, key) {
  if (key === 'POST /api/attachments') return { query: '?fileName=a.pdf', file: await realPdf() };
  if (key.includes('attachments')) {
    const { body: file } = await sendAttachment(site.board, 'a.pdf', await realPdf());
    await enterRequest(site, { files: [file.key] });
    return { params: file };
  }
  const [request, other] = [
    await enterRequest(site, key.endsWith('letter') ? { kind: 'architectural-review' } : {}),
    await enterRequest(site),
  ];
  const json = { ...asking(), duplicateId: other.id, token: await issueRequestToken(site, request) };
  if (key.endsWith('letter')) await reply(site, request, { status: 'approved' });
  if (key.endsWith('separate')) await merge(site, other, request);
  if (key.startsWith('PUT')) json.kind = request.kind;
  const { problem } = key.includes('problem') ? await publishProblem(site, request) : {};
  return { params: { id: key.includes('known-problems') ? problem.id : request.id }, json };
}
