// Twilio on loopback. Its rules are those of CreateMessage and CreateCall in spec/yaml/twilio_api_v2010.yaml of
// https://github.com/twilio/twilio-oai at 00c8d36. Of their fields it takes only those below, and refuses any other.
import assert from 'node:assert/strict';
import { createHmac, randomBytes } from 'node:crypto';
import { SaxesParser } from 'saxes';
import { openProvider } from './provider.js';

export const ACCOUNT = {
  accountSid: `AC${'0123456789abcdef'.repeat(2)}`,
  authToken: 'a-token-for-the-tests',
  from: '+15095550100',
};

const isPhoneNumber = (value) => /^\+[1-9]\d{1,14}$/.test(value);
const isUri = (value) => !new URL(value).hostname.includes('_');
const isTwiml = (value) =>
  value.length <= 4000 && value.startsWith('<Response>') && new SaxesParser().write(value).close();
const COMMON = { To: isPhoneNumber, From: isPhoneNumber, StatusCallback: isUri };

const RESOURCES = {
  Messages: {
    prefix: 'SM',
    required: ['To', 'From', 'Body'],
    fields: {
      ...COMMON,
      Body: (value) => value.length <= 1600,
      ValidityPeriod: (value) => /^\d+$/.test(value) && value >= 1 && value <= 36_000,
    },
  },
  Calls: {
    prefix: 'CA',
    required: ['To', 'From', 'Twiml'],
    fields: {
      ...COMMON,
      Twiml: isTwiml,
      MachineDetection: (value) => ['Enable', 'DetectMessageEnd'].includes(value),
    },
  },
};

/** Posts to the site as Twilio does. */
export function postSigned(url, fields, authToken = ACCOUNT.authToken) {
  const pairs = Object.keys(fields)
    .sort()
    .map((name) => name + fields[name]);
  const signature = createHmac('sha1', authToken)
    .update(url + pairs.join(''))
    .digest('base64');
  return fetch(url, {
    method: 'POST',
    body: new URLSearchParams(fields),
    headers: { 'X-Twilio-Signature': signature },
  });
}

/** `texts` and `calls` hold the fields of each that it took. `refusals` maps a number to the error code of its texts. */
export async function openTwilio() {
  const login = `Basic ${btoa(`${ACCOUNT.accountSid}:${ACCOUNT.authToken}`)}`;
  const twilio = await openProvider(({ method, url, headers }, body) => {
    const [, accountSid, name] = /^\/2010-04-01\/Accounts\/(AC[\da-fA-F]{32})\/(Messages|Calls)\.json$/.exec(
      url,
    );
    if (headers.authorization !== login || accountSid !== ACCOUNT.accountSid)
      return [401, { code: 20003, status: 401 }];
    assert.equal(method, 'POST');
    assert.match(headers['content-type'], /^application\/x-www-form-urlencoded/);
    const form = Object.fromEntries(new URLSearchParams(body.toString()));
    const { prefix, required, fields } = RESOURCES[name];
    for (const field of required) assert.ok(form[field], `${field} is required`);
    for (const [field, value] of Object.entries(form))
      assert.ok(fields[field]?.(value), `${field} is not valid`);

    const code = name === 'Messages' && twilio.refusals[form.To];
    if (code) return [400, { code, message: `The number ${form.To} was refused`, status: 400 }];
    (name === 'Messages' ? twilio.texts : twilio.calls).push(form);
    const sid = prefix + randomBytes(16).toString('hex');
    return [201, { sid, account_sid: accountSid, to: form.To, from: form.From, status: 'queued' }];
  });

  const settings = {
    TWILIO_API_URL: twilio.url,
    TWILIO_ACCOUNT_SID: ACCOUNT.accountSid,
    TWILIO_AUTH_TOKEN: ACCOUNT.authToken,
    TWILIO_FROM: ACCOUNT.from,
  };
  return Object.assign(twilio, { texts: [], calls: [], refusals: {}, settings });
}
