import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import {
  layOutMail,
  reasonOf,
  savedMailPath,
  type Mailbox,
  type MailOutcome,
  type Runtime,
  type SendMail,
} from '@cairn/runtime';
import { createTransport } from 'nodemailer';

// The library's own are two minutes and more.
const DEADLINES = {
  dnsTimeout: 10_000,
  connectionTimeout: 10_000,
  greetingTimeout: 10_000,
  socketTimeout: 30_000,
};

const oneLine = (text: string) => text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
const mailbox = ({ name = '', address }: Mailbox) => ({ name: oneLine(name), address });

type SmtpError = Error & Partial<{ code: string; responseCode: number; command: string; response: string }>;

/** A 5xx for the recipient or the message is final. One for the sign-in or the sender is ours to mend. */
const isFinal = ({ responseCode = 0, command = '' }: SmtpError) =>
  responseCode >= 500 && ['RCPT TO', 'DATA'].includes(command);

/** A volunteer reads this, and passes the part in brackets on to whoever runs the site. */
function inPlainWords(error: SmtpError) {
  const detail = oneLine(error.response ?? reasonOf(error));
  if (error.code === 'EAUTH')
    return `The mail server did not accept the site’s user name and password (${detail})`;
  return error.responseCode
    ? `The mail server would not take it (${detail})`
    : `The mail server could not be reached (${detail})`;
}

/** A rule against relaying or spam, a quota or a full mailbox says nothing against the address. */
const isAddressWrong = ({ command, responseCode, response = '' }: SmtpError) =>
  command === 'RCPT TO' &&
  [501, 550, 551, 553, 556].includes(responseCode ?? 0) &&
  !/\b5\.([3-7]\.\d+|2\.[23]|1\.[78])\b|relay|quota|limit|spam|block|authenticat|sender/i.test(
    response.replace(/\S+@\S+/g, ''),
  );

function refusalOrRetry(error: SmtpError): MailOutcome {
  if (!isFinal(error)) throw new Error(inPlainWords(error));
  return { state: 'refused', reason: oneLine(error.response ?? ''), isAddressWrong: isAddressWrong(error) };
}

/** Rejects while the mail server is away. A wrong password is no outage, and must not be tried over and over. */
export async function reachMailServer(smtpUrl?: string) {
  if (!smtpUrl) return;
  await createTransport({ url: smtpUrl, ...DEADLINES })
    .verify()
    .catch((error: SmtpError) => (error.code === 'EAUTH' ? undefined : Promise.reject(error)));
}

// Written whole, because some mail programs fail on an address that is folded onto a line of its own.
const oneClickHeaders = (url: string) => ({
  'List-Unsubscribe': { prepared: true, value: `<${url}>` },
  'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
});

/** Sends through the mail server or, with none set, writes each mail to the data folder. */
export function createMailer({ config, services }: Runtime) {
  const { smtpUrl, mailFrom, dataDir, publicUrl } = config;
  const server = smtpUrl ? createTransport({ url: smtpUrl, ...DEADLINES }) : undefined;
  // Retries are the job's business: the pool's own would hide a failure, or send a mail twice.
  const pool = smtpUrl
    ? createTransport({ url: smtpUrl, ...DEADLINES, pool: true, maxConnections: 4, maxRequeues: 0 })
    : undefined;
  const writer = createTransport({ streamTransport: true, buffer: true, newline: 'windows' });

  const sendMail: SendMail = async (mail) => {
    const { name, accentColour } = mail.site ?? (await services.as({})('GET /api/settings'));
    const message = {
      from: mailbox({ name: mailFrom.name ?? name, address: mailFrom.address }),
      to: mailbox(mail.to),
      replyTo: mail.replyTo && mailbox(mail.replyTo),
      subject: oneLine(mail.subject),
      messageId: `<${mail.id}@${new URL(publicUrl).hostname}>`,
      headers: {
        'Auto-Submitted': 'auto-generated',
        ...(mail.unsubscribeUrl && oneClickHeaders(mail.unsubscribeUrl)),
      },
      attachments: mail.attachments,
      ...layOutMail(mail, { name, accentColour, url: publicUrl }),
    };

    const transport = mail.isBulk ? pool : server;
    if (!transport) {
      const path = savedMailPath(dataDir, mail.id);
      await mkdir(dirname(path), { recursive: true, mode: 0o700 });
      await writeFile(path, (await writer.sendMail(message)).message);
      return { state: 'saved' };
    }
    return transport.sendMail(message).then(() => ({ state: 'sent' }), refusalOrRetry);
  };

  return { sendMail, close: () => pool?.close() };
}
