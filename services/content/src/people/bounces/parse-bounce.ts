import { findMailReferences } from '@cairn/runtime';

/** What a bounce says of one address. */
interface Failure {
  address: string;
  diagnostic: string;
  /** The address passed the mail on to another, and that one failed. */
  isForwarded: boolean;
}

/** All that is fetched of a mail until it looks like a bounce. */
export const TELLING_HEADERS = ['from', 'return-path', 'content-type', 'x-failed-recipients'];

/** Far more than a real bounce has. */
const MAX_CANDIDATES = 20;
const MAX_EXPLANATION = 10_000;

const DAEMON = /(^|[\s<"])(mailer-daemon|postmaster|microsoftexchange[\da-f]{32})(@|>|\s|$)/i;
const ADDRESS = /[^\s<>()[\]\\,;:"@]{1,64}@[\p{L}\p{N}-]+(\.[\p{L}\p{N}-]+)+/gu;

/** Where a bounce's own words end, and its copy of the mail begins. */
const COPY =
  /^\W*(original message|this is a copy|below (this line|the next line|is a copy)|enclosed (is|are))|^(received|return-path|message-id|dkim-signature|x-cairn-reference):/im;
const FAILED =
  /fail(ed|ure)|undeliverable|permanent (fatal )?error|(unable|n.t able|not able) to deliver|(could ?n.t|could not|cannot) be delivered|was ?n.t delivered/i;
const DELAYED =
  /delay|not yet been delivered|n.t been delivered yet|warning|(will|continue to) (retry|keep trying|be retried)|temporary failure report/i;

const readField = (fields: string, name: string) =>
  new RegExp(`^${name}:(.*(?:\\r?\\n[ \\t].*)*)`, 'im').exec(fields)?.[1]?.trim();

const listAddresses = (text = '') => (text.match(ADDRESS) ?? []).map((address) => address.toLowerCase());

/** Whether a mail server wrote it. An out-of-office reply has no return path either, but none of the other marks. */
export function looksLikeBounce(headers: string) {
  const returnPath = readField(headers, 'return-path');
  const hasNoSender = returnPath === '<>';
  if (returnPath && !hasNoSender && !DAEMON.test(returnPath)) return false;
  const isReport =
    /report-type="?(global-)?delivery-status/i.test(readField(headers, 'content-type') ?? '') ||
    readField(headers, 'x-failed-recipients') !== undefined;
  return DAEMON.test(readField(headers, 'from') ?? '') || (hasNoSender && isReport);
}

/** A delivery-status part, as in RFC 3464. Delays and successes are reported the same way. */
function readStatusPart(part: string): Failure[] {
  return part.split(/\r?\n\r?\n/).flatMap((fields) => {
    const [final] = listAddresses(readField(fields, 'final-recipient'));
    const [address = final] = listAddresses(readField(fields, 'original-recipient'));
    if (!address || !/^failed/i.test(readField(fields, 'action') ?? '')) return [];
    const said = readField(fields, 'diagnostic-code')?.replace(/^[\w-]+;\s*/, '') ?? '';
    const status = /\d\.\d+\.\d+/.exec(readField(fields, 'status') ?? '')?.[0] ?? '';
    const diagnostic = said.includes(status) ? said : `${said} (${status})`;
    return { address, diagnostic, isForwarded: address !== final };
  });
}

/** A bounce in prose names the address, and then says what went wrong. */
function readProse(text: string): Failure[] {
  const [explanation = ''] = text.slice(0, MAX_EXPLANATION).split(COPY);
  // The subject is the board's, and may hold any word.
  const words = explanation.replace(/^.*\bsubject\b.*:.*$/gim, '');
  const withoutAddresses = words.replace(ADDRESS, '');
  if (!FAILED.test(withoutAddresses) || DELAYED.test(withoutAddresses)) return [];
  const isForwarded = /generated from|expanded from/.test(words);
  return [...words.matchAll(ADDRESS)].map(({ 0: address, index }) => ({
    address: address.toLowerCase(),
    diagnostic: words.slice(index + address.length).replace(/^[>:\s]+/, ''),
    isForwarded,
  }));
}

/** What a bounce claims: which addresses failed, and which mail it returns. Nothing is checked yet. */
export async function parseBounce(source: Buffer) {
  const { simpleParser } = await import('mailparser');
  const { text = '', attachments } = await simpleParser(source, {
    keepDeliveryStatus: true,
    ignoreEmbedded: true,
    skipTextToHtml: true,
    skipImageLinks: true,
  });
  const readParts = (type: RegExp) =>
    attachments.filter(({ contentType }) => type.test(contentType)).map(({ content }) => content.toString());

  const [status] = readParts(/^message\/(global-)?delivery-status$/);
  const references = findMailReferences(
    [source.toString(), text, ...readParts(/^(message|text)\//)].join('\n'),
  );
  const distinct = new Map(references.map((reference) => [JSON.stringify(reference), reference]));
  return {
    failures: (status ? readStatusPart(status) : readProse(text)).slice(0, MAX_CANDIDATES),
    references: [...distinct.values()].slice(0, MAX_CANDIDATES),
  };
}
