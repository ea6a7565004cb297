import { classifyReply, isAboutSender } from '@cairn/runtime';

/** 'sender' is a block or a limit, which says nothing about the address. */
export type BounceCause = 'dead-address' | 'sender' | 'other';

const MAX_REASON = 300;

// An address, a link or an IP address may hold any word, or what looks like a code.
const NOISE = /\S+@\S+|https?:\S+|\[?\b\d{1,3}(\.\d{1,3}){3}\b\]?/g;
const REPLY = /(?<![\w.-])[45][0-5]\d[ :-].*/;

const STATUS = /\b[45]\.\d{1,3}\.\d{1,3}\b/;
const SENDING_LIMIT = /sending (quota|limit)|limit for sending|5\.4\.5\b/i;
const TEMPORARY = /too long|expired|timed? ?out|temporar/i;
/** Yahoo's words, which come with codes that mean something else. */
const GONE_AT_YAHOO = /mailbox not found|doesn.t have an? \S+ account/i;

function findCause(words: string, reply: string): BounceCause {
  const status = STATUS.exec(words)?.[0] ?? '';
  if (status.endsWith('.2.2')) return 'other';
  if (SENDING_LIMIT.test(words) || isAboutSender(words)) return 'sender';
  // In a bounce, any other quota is the recipient's.
  if (/quota/i.test(words)) return 'other';
  const kind = classifyReply({ command: 'RCPT TO', response: reply });
  if (!['mailbox-gone', 'refused', 'try-later'].includes(kind)) return 'sender';
  if (kind === 'mailbox-gone' && status.startsWith('5.1.')) return 'dead-address';
  // The DNS's final answer, though Gmail reports it with the status 4.0.0.
  if (/NXDOMAIN/i.test(words)) return 'dead-address';
  if (kind === 'try-later' || status.startsWith('4') || TEMPORARY.test(words)) return 'other';
  return kind === 'mailbox-gone' || GONE_AT_YAHOO.test(words) ? 'dead-address' : 'other';
}

/** An address is dead only if the server says so in as many words. The reason names nobody. */
export function classifyBounce(diagnostic: string) {
  const words = diagnostic
    .slice(0, 2000)
    .replace(NOISE, '')
    .replace(/[\s\p{Cc}\p{Surrogate}]+/gu, ' ')
    .trim();
  const reply = REPLY.exec(words)?.[0];
  const reason = [...(reply ?? words)].slice(0, MAX_REASON).join('') || 'no reason was given';
  return { cause: findCause(words, reply ?? `550 ${words}`), reason: `It came back: ${reason}` };
}
