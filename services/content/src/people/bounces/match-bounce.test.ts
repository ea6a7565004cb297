import { formatMailReference } from '@cairn/runtime';
import { bounceForms, NO_SUCH_USER, notBounces, postfix, qmail } from '@cairn/tests/bounces';
import { describe, expect, test } from 'vitest';
import { matchBounce } from './match-bounce';
import { looksLikeBounce } from './parse-bounce';

const SECRET = 'a secret';
const mailId = '0b6f3c1e-55aa-4c0d-9d3e-7f1a2b3c4d5e';
const sentTo = (address, secret = SECRET) => ({
  address,
  messageId: `<${formatMailReference(secret, mailId, 0, address)}@site.example.org>`,
});
const mail = sentTo('ada@example.net');

const read = async (text) =>
  looksLikeBounce(text.split('\n\n')[0])
    ? matchBounce(SECRET, Buffer.from(text.replaceAll('\n', '\r\n')))
    : undefined;

describe.each(Object.entries(bounceForms))('a bounce from %s', (_, write) => {
  test('names the mail and its dead address, and gives a reason that names nobody', async () => {
    expect(await read(write(mail, '550 5.1.1 <ada@example.net> User unknown'))).toEqual({
      mailId,
      bounceCount: 0,
      address: 'ada@example.net',
      cause: 'dead-address',
      reason: expect.stringMatching(/^It came back: 550:? 5\.1\.1 User unknown[^@]*$/),
    });
  });

  test.each(['552 5.2.2 Mailbox is over quota', '554 Transaction failed'])(
    'with "%s" is no dead address',
    async (said) => {
      expect((await read(write(mail, said))).cause).toBe('other');
    },
  );
});

test.each([
  [
    "550 5.1.1 The email account that you tried to reach does not exist. Please try double-checking the recipient's email address for typos or unnecessary spaces.",
    'dead-address',
  ],
  ['550 5.1.1 This account has expired under our policy', 'dead-address'],
  ['550 5.4.4 Invalid domain', 'dead-address'],
  ["DNS Error: DNS type 'mx' lookup of example.net responded with code NXDOMAIN (4.0.0)", 'dead-address'],
  ["DNS Error: DNS type 'mx' lookup of example.net responded with code SERVFAIL (4.0.0)", 'other'],
  ['550 5.4.1 Recipient address rejected: Access denied. AS(201806281)', 'other'],
  ['550 Reverse DNS record not found for 192.0.2.1', 'sender'],
  ['550 SPF record not found for example.org', 'sender'],
  ['550 5.1.1 PTR lookup gave NXDOMAIN', 'sender'],
  ['451 4.7.5 DKIM key does not exist', 'sender'],
  ['550 5.1.10 RESOLVER.ADR.RecipientNotFound; Recipient not found by SMTP address lookup', 'dead-address'],
  ['550 5.5.0 Requested action not taken: mailbox unavailable', 'dead-address'],
  ['552 1 Requested mail action aborted, mailbox not found', 'dead-address'],
  ["554 delivery error: dd This user doesn't have a example.com account", 'dead-address'],
  ['Sorry, no mailbox here by that name. (#5.1.1)', 'dead-address'],
  ['Host or domain name not found. Name service error for name=example.net type=A', 'dead-address'],
  ['550 5.1.1 Mailbox unavailable: the inbox is out of storage space', 'other'],
  ['550 5.2.1 The user you are trying to contact is receiving mail at a rate that is too high', 'other'],
  ['Mail quota exceeded.', 'other'],
  ['450 4.1.1 User unknown', 'other'],
  ['Host not found. (#4.1.2) This message has been in the queue too long.', 'other'],
  ['550 5.7.1 Blocked as spam: sending host not found', 'sender'],
  ['550 5.1.1 Sender does not exist', 'sender'],
  ['550 5.4.5 Daily user sending limit exceeded', 'sender'],
])('"%s" is %s, with a status part or without', async (said, cause) => {
  for (const write of [postfix, qmail]) expect((await read(write(mail, said))).cause).toBe(cause);
});

test.each(Object.entries(notBounces))('%s is no bounce', async (_, write) => {
  expect(await read(write(mail))).toBeUndefined();
});

test.each([
  ['no reference', { ...mail, messageId: `<${mailId}@site.example.org>` }],
  ['another site’s mail', sentTo(mail.address, 'another secret')],
  ['a real mail, and a neighbor’s address', { ...mail, address: 'bo@example.net' }],
  ['another mail’s id', { ...mail, messageId: mail.messageId.replace('0b6f', '1b6f') }],
  ['another sending', { ...mail, messageId: mail.messageId.replace('.0.', '.1.') }],
])('a bounce with %s matches nothing, in any form', async (_, forged) => {
  for (const write of Object.values(bounceForms))
    expect(await read(write(forged, NO_SUCH_USER))).toBeUndefined();
});

test('an address that forwards to a dead one is not dead itself', async () => {
  expect(await read(postfix({ ...mail, finalAddress: 'old@example.com' }))).toMatchObject({
    address: mail.address,
    cause: 'other',
  });
});

test('an international domain matches in the form that servers report', async () => {
  const returned = { ...sentTo('ada@bücher.example'), address: 'ada@xn--bcher-kva.example' };
  expect((await read(postfix(returned))).cause).toBe('dead-address');
});
