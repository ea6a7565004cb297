import { createHmac } from 'node:crypto';
import { domainToASCII } from 'node:url';

/** Names one sending of one mail to one address. It is in the Message-ID, and only this site can make it. */
export interface MailReference {
  mailId: string;
  bounceCount: number;
  signature: string;
}

const REFERENCE = /<([\w-]{1,80})\.(\d{1,4})\.([\da-f]{20})@/g;

// A mail server reports an international domain in its ASCII form.
const normalize = (address: string) =>
  address.toLowerCase().replace(/[^@]+$/, (domain) => domainToASCII(domain));

const sign = (secret: string, mailId: string, bounceCount: number, address: string) =>
  createHmac('sha256', secret)
    .update(JSON.stringify(['mail reference', mailId, bounceCount, normalize(address)]))
    .digest('hex')
    .slice(0, 20);

/** The part of a Message-ID before its "@". */
export const formatMailReference = (secret: string, mailId: string, bounceCount: number, address: string) =>
  `${mailId}.${bounceCount}.${sign(secret, mailId, bounceCount, address)}`;

/** Whatever looks like a reference in this text. None is checked. */
export const findMailReferences = (text: string): MailReference[] =>
  [...text.matchAll(REFERENCE)].map(([, mailId = '', count, signature = '']) => ({
    mailId,
    bounceCount: Number(count),
    signature,
  }));

/** Whether this site sent that mail, and to this address. */
export const wasSentTo = (
  secret: string,
  { mailId, bounceCount, signature }: MailReference,
  address: string,
) => signature === sign(secret, mailId, bounceCount, address);
