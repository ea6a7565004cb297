import { expect } from 'vitest';
import { created } from './factories';

/** Someone whom the board adds. They are subscribed to everything, unless `fields` says otherwise. */
export const addSubscriber = ({ board }, fields = {}) =>
  created(board.post('/api/admin/subscribers', { email: `${crypto.randomUUID()}@example.org`, ...fields }));

export const addResidentWithoutEmail = (site, fields = {}) =>
  addSubscriber(site, {
    email: null,
    name: 'Odile Fernsby',
    address: '12 Alder Way\nMarmot Pass, WA 00000',
    phone: '(509) 555-0111',
    ...fields,
  });

export const consentPath = ({ id }) => `/api/admin/subscribers/${id}/notice-consent`;

export async function recordConsent({ board }, person, fields = {}) {
  const answer = await board.put(consentPath(person), { source: 'Signed form', ...fields });
  expect(answer).toMatchObject({ status: 200 });
  return answer.body;
}

const formatAnswers = (answers) =>
  Object.entries(answers)
    .map((pair) => pair.join(':'))
    .join();

export const importList = ({ board }, body, { dryRun = false, type = 'text/csv', answers = {} } = {}) =>
  board.send('POST', `/api/admin/subscribers/import?dryRun=${dryRun}&answers=${formatAnswers(answers)}`, {
    body: Buffer.from(body),
    headers: type ? { 'Content-Type': type } : {},
  });

/** Subscribes that many people to everything, and answers their addresses. */
export async function addSubscribers(site, count, prefix = 'resident') {
  const emails = Array.from({ length: count }, (_, index) => `${prefix}${index}@example.org`);
  expect((await importList(site, ['Email', ...emails].join('\n'))).body).toMatchObject({ added: count });
  return emails;
}

export const listResidents = async ({ board }, query = '') =>
  (await board.get(`/api/admin/subscribers?${query}`)).body;

export const residentWith = async (site, address) =>
  (await listResidents(site, `search=${encodeURIComponent(address)}`)).find(({ email }) => email === address);

/** The link in a mail to the page 'confirm', 'change' or 'unsubscribe'. */
export const subscriptionLinkIn = ({ text }, page) =>
  new RegExp(`\\S+/subscription/${page}\\?token=\\w+`).exec(text)[0];
