import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { deriveCode } from '../../services/content/src/people/texts/text-codes';
import { created } from './factories';
import { openMailServer } from './mail';
import { createPhone, openPushService } from './push-service';
import { useSite } from './site';
import { ACCOUNT, openTwilio } from './twilio';

export { ACCOUNT, openTwilio, postSigned } from './twilio';
export { decryptPush, openPushService } from './push-service';

/** One site for the tests of a file, with `mail`, `push` and `twilio`. Each test starts with nobody signed up. */
export function useSiteWithPhones(settings = {}) {
  const servers = {};
  const site = useSite({
    async settings() {
      const [mail, push, twilio] = await Promise.all([openMailServer(), openPushService(), openTwilio()]);
      Object.assign(servers, { mail, push, twilio });
      const urls = { SMTP_URL: `smtp://127.0.0.1:${mail.port}`, PUSH_SERVICE_URL: push.url };
      return { ...urls, ...twilio.settings, TRUST_PROXY: '1', ...settings };
    },
  });
  beforeAll(() => void Object.assign(site, servers));
  afterEach(async () => {
    const { mail, push, twilio, database } = site;
    for (const table of ['lots', 'subscribers', 'phones', 'text_codes', 'push_subscriptions'])
      await database(`content.${table}`).delete();
    for (const list of [mail.received, push.received, twilio.texts, twilio.calls]) list.length = 0;
    twilio.refusals = {};
    expect([...push.violations.splice(0), ...twilio.violations.splice(0)]).toEqual([]);
  });
  afterAll(() => Promise.all(Object.values(servers).map((server) => server.stop())));
  return site;
}

export async function addPushPhone({ push, visitor }, fields = {}, client = visitor) {
  const phone = push.addPhone((await visitor.get('/api/phone-alerts')).body.pushKey);
  const answer = await client.post('/api/push-subscriptions', { ...phone.subscription, ...fields });
  expect(answer).toMatchObject({ status: 204 });
  return phone;
}

/** A fictional number, from 0 to 99. */
export const toNumber = (last) => `+15095550${100 + last}`;

export const addTexter = ({ board }, last, fields = {}) =>
  created(
    board.post('/api/admin/subscribers', {
      name: `Texter ${last}`,
      phone: toNumber(last),
      textAlerts: true,
      ...fields,
    }),
  );

/** The report of each channel, by its name. */
export async function getReport({ board }, { id }, kind = 'announcement') {
  const { body } = await board.get(`/api/admin/mailings?kind=${kind}&recordId=${id}`);
  return Object.fromEntries(body.map((mailing) => [mailing.channel, mailing]));
}

/** The code in a text, or in a call that reads it digit by digit. */
export const codeIn = ({ Body, Twiml }) => /code is ([\d, ]+)/.exec(Body ?? Twiml)[1].replace(/\D/g, '');

let walked = 0;

/** For the walks of every route, on a site whose Twilio and push service are its own address. */
export async function preparePhones({ board, config, database }, key) {
  await board.put('/api/admin/text-settings', ACCOUNT);
  const phone = toNumber((walked += 1) % 100);
  const json = { ...ACCOUNT, ...createPhone(config.pushServiceUrl).subscription, phone };
  if (!key.endsWith('confirm')) return { json, params: { id: crypto.randomUUID() } };
  const [{ id }] = await database('content.text_codes').insert({ number: phone }, 'id');
  return { json: { ...json, code: deriveCode(config.secret, id) } };
}
