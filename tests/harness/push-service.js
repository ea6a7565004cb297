// A push service and its phones in one, written from RFC 8030, 8188, 8291 and 8292 with none of the site's libraries.
import assert from 'node:assert/strict';
import { createDecipheriv, createECDH, createPublicKey, hkdfSync, randomBytes, verify } from 'node:crypto';
import { openProvider } from './provider.js';

const decode = (text) => Buffer.from(text, 'base64url');
const hkdf = (...inputs) => Buffer.from(hkdfSync('sha256', ...inputs));

/** RFC 8291, sections 3 and 4. */
export function decryptPush(body, { curve, auth }) {
  const [salt, senderKey, record] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
  assert.ok(body.length <= 4096, 'The body is over 4,096 bytes');
  assert.ok(
    body[20] === 65 && body.readUInt32BE(16) >= record.length,
    'It must be one record, with the sender’s key',
  );
  const info = Buffer.concat([Buffer.from('WebPush: info\0'), curve.getPublicKey(), senderKey]);
  const material = hkdf(curve.computeSecret(senderKey), auth, info, 32);
  const key = hkdf(material, salt, 'Content-Encoding: aes128gcm\0', 16);
  const cipher = createDecipheriv('aes-128-gcm', key, hkdf(material, salt, 'Content-Encoding: nonce\0', 12));
  cipher.setAuthTag(record.subarray(-16));
  const padded = Buffer.concat([cipher.update(record.subarray(0, -16)), cipher.final()]);
  const end = padded.findLastIndex((byte) => byte !== 0);
  assert.equal(padded[end], 2, 'The last record must end with the delimiter 2');
  return padded.subarray(0, end).toString();
}

/** RFC 8292, sections 2 and 3. Answers the key that signed the token. */
function verifyVapid(authorization, origin) {
  const [, header, claims, signature, k] = /^vapid t=([\w-]+)\.([\w-]+)\.([\w-]+), ?k=([\w-]+)$/.exec(
    authorization,
  );
  const [x, y] = [1, 33].map((at) => decode(k).toString('base64url', at, at + 32));
  const key = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const signed = Buffer.from(`${header}.${claims}`);
  assert.ok(
    verify('sha256', signed, { key, dsaEncoding: 'ieee-p1363' }, decode(signature)),
    'The token is forged',
  );
  assert.equal(JSON.parse(decode(header)).alg, 'ES256');
  const { aud, exp, sub } = JSON.parse(decode(claims));
  assert.equal(aud, origin);
  assert.ok(
    exp * 1000 > Date.now() && exp * 1000 <= Date.now() + 86_400_000,
    'The token must end within a day',
  );
  assert.match(sub, /^(mailto|https):/);
  return k;
}

/** What a browser makes. `subscription` is what it hands to the site. */
export function createPhone(serviceUrl, pushKey) {
  const [curve, auth] = [createECDH('prime256v1'), randomBytes(16)];
  const keys = { p256dh: curve.generateKeys('base64url'), auth: auth.toString('base64url') };
  const subscription = { endpoint: `${serviceUrl}/push/${randomBytes(16).toString('hex')}`, keys };
  return { curve, auth, pushKey, subscription, received: [], isGone: false };
}

/** `received` holds each decrypted push, with its `ttl`, `urgency` and `topic`, as does each phone's. */
export async function openPushService() {
  const phones = new Map();
  const service = await openProvider(({ method, url, headers }, body) => {
    const phone = phones.get(service.url + url);
    if (!phone || phone.isGone) return [410];
    assert.deepEqual([method, headers['content-encoding']], ['POST', 'aes128gcm']);
    assert.match(headers.ttl, /^\d+$/);
    assert.match(headers.urgency ?? 'normal', /^(very-low|low|normal|high)$/);
    assert.match(headers.topic ?? 'none', /^[\w-]{1,32}$/);
    if (verifyVapid(headers.authorization, service.url) !== phone.pushKey) return [403];
    const { ttl, urgency, topic } = headers;
    const push = { ...JSON.parse(decryptPush(body, phone)), ttl: Number(ttl), urgency, topic, url };
    for (const { received } of [phone, service]) received.push(push);
    return [201];
  });

  return Object.assign(service, {
    received: [],
    addPhone(pushKey) {
      const phone = createPhone(service.url, pushKey);
      phones.set(phone.subscription.endpoint, phone);
      return phone;
    },
  });
}
