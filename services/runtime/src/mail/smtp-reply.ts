import type { SenderFault } from '@cairn/contracts';

/** As nodemailer reports it. `command` is what the server was answering. */
export type SmtpError = Partial<{
  code: string;
  originalCode: string;
  command: string;
  response: string;
  message: string;
}>;

/** The first three concern a single mail; a SenderFault concerns all mail. */
type ReplyKind = 'mailbox-gone' | 'refused' | 'try-later' | SenderFault;

/** What the sender's domain or server lacks. A host name may hold these letters too. */
const SENDER_RECORDS =
  /(?<![\w.-])(spf|dkim|dmarc|ptr|rdns|fcrdns)(?!\.?\w)|reverse[ -](dns|lookup|host|name)|5\.7\.2[3-7]\b/;
const SENDER = /\bsender\b|mail from|client host|\b(helo|ehlo)\b|(sending|your) (host|domain|ip|server)/;
const NO_ROOM =
  /over quota|(box|folder|account) (is )?full|out of storage|storage space|(out of|insufficient|enough) (disk )?space|receiving mail/;

/** Takes a reply with no addresses or links in it. */
export const isAboutSender = (words: string) =>
  [SENDER_RECORDS, SENDER].some((pattern) => pattern.test(words.toLowerCase()));

/** The first match wins. Servers disagree on codes, so the reply's text is matched too. */
const RULES: [ReplyKind, RegExp][] = [
  ['blocked', new RegExp(`^5.*(${SENDER_RECORDS.source})`)],
  // Microsoft says "mailbox full" of the sender's Sent Items.
  [
    'quota',
    /storedrv\.submission\S*quota|sender throttled|5\.4\.5|daily|per (day|hour)|(sending|relay|message) (quota|limit)/,
  ],
  ['try-later', new RegExp(`^4.*(4\\.2\\.2|gr[ae]ylist|${NO_ROOM.source})`)],
  ['refused', NO_ROOM],
  // Microsoft's "Access denied" for an address that is not in its directory.
  ['refused', /^5.*5\.4\.1 .*recipient address rejected/],
  ['refused', /^552|5\.2\.[23]\b|5\.3\.4|too (large|big|long)|size (limit|exceeds)/],
  ['quota', /quota/],
  [
    'too-fast',
    /concurrent|thread limit|too many (conn|mess)|too much mail|\brate\b|throttl|^421.4\.7\.0 try/,
  ],
  ['no-tls', /starttls|\btls\b|encryption/],
  ['sign-in', /^53[045]|\bauth\b|authenticat|credentials/],
  [
    'not-allowed',
    /relay(ing)? (access |is )?(denied|not)|(unable|permitted) to relay|send ?as|not authorized/,
  ],
  ['not-allowed', /sender (address|verif)|client host|helo command|5\.1\.[78]\b/],
  ['unreachable', /^421/],
  [
    'blocked',
    /^5.*(5\.7\.\d|5\.2\.0|storedrv\.submission|block|blacklist|spam|policy|prohibit|denied|not verified|paused)/,
  ],
  ['try-later', /^4/],
  ['blocked', SENDER],
];

const MAILBOX_GONE =
  /5\.2\.1\b|no such|(user|recipient|mailbox|address) unknown|unknown (user|recipient|local)|does ?n.t exist|(user|recipient|mailbox|(?<!ip )address|account|domain|domain name) (was |is )?not (found|here)|^\d{3} not (found|here)|nxdomain|unroute?able|(invalid|bad) (recipient|mailbox|address|email|domain)|(mailbox|account) (is )?(unavailable|disabled)/;

/** The enhanced status code decides, unless the reply plainly names the sender, a block or a full mailbox. */
function isGoneByCode(words: string) {
  const code = /^5.*?\b([45]\.\d+\.\d+)/.exec(words)?.[1] ?? '';
  if (!/^5\.(1\.([1-36]|10)|4\.4)$/.test(code)) return false;
  return (
    !isAboutSender(words) && !NO_ROOM.test(words) && !/quota|\bspam\b|blocked|b\w+list|relaying/.test(words)
  );
}

export const isAboutOneMail = ({ command }: SmtpError) => command === 'RCPT TO' || command === 'DATA';

/** Classifies a failed send. 'mailbox-gone' needs a reply that says so explicitly. */
export function classifyReply(error: SmtpError): ReplyKind {
  const { code = '', command, response, message = '' } = error;
  if (code === 'ETLS' || (code === 'ESOCKET' && /certificate|SSL routines/.test(message))) return 'no-tls';
  if (!response) {
    if (code === 'EAUTH') return 'sign-in';
    return ['EENVELOPE', 'EMESSAGE', 'ESTREAM'].includes(code) ? 'try-later' : 'unreachable';
  }
  // An address or a link may hold any word.
  const words = response
    .toLowerCase()
    .replace(/\S+@\S+|https?:\S+/g, '')
    .replace(/\s+/g, ' ');
  if (command === 'RCPT TO' && isGoneByCode(words)) return 'mailbox-gone';
  const kind = RULES.find(([, pattern]) => pattern.test(words))?.[0];
  if (isAboutOneMail(error))
    return kind ?? (command === 'RCPT TO' && MAILBOX_GONE.test(words) ? 'mailbox-gone' : 'refused');
  // No recipient has been named yet.
  if (kind && kind !== 'try-later' && kind !== 'refused') return kind;
  return code === 'EAUTH' ? 'sign-in' : words.startsWith('4') ? 'unreachable' : 'not-allowed';
}
