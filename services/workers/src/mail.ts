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

function refusalOrRetry(error: SmtpError): MailOutcome {
  if (!isFinal(error)) throw new Error(inPlainWords(error));
  return { state: 'refused', reason: oneLine(error.response ?? '') };
}

/** Rejects while the mail server is away. A wrong password is no outage, and must not be tried over and over. */
export async function reachMailServer(smtpUrl?: string) {
  if (!smtpUrl) return;
  await createTransport({ url: smtpUrl, ...DEADLINES })
    .verify()
    .catch((error: SmtpError) => (error.code === 'EAUTH' ? undefined : Promise.reject(error)));
}

/** Sends through the mail server or, with none set, writes each mail to the data folder. */
export function createMailer({ config, services }: Runtime): SendMail {
  const { smtpUrl, mailFrom, dataDir, publicUrl } = config;
  const server = smtpUrl ? createTransport({ url: smtpUrl, ...DEADLINES }) : undefined;
  const writer = createTransport({ streamTransport: true, buffer: true, newline: 'windows' });

  return async (mail) => {
    const { name } = await services.as({})('GET /api/settings');
    const message = {
      from: mailbox({ name: mailFrom.name ?? name, address: mailFrom.address }),
      to: mailbox(mail.to),
      replyTo: mail.replyTo && mailbox(mail.replyTo),
      subject: oneLine(mail.subject),
      messageId: `<${mail.id}@${new URL(publicUrl).hostname}>`,
      headers: { 'Auto-Submitted': 'auto-generated' },
      ...layOutMail(mail, { name, url: publicUrl }),
    };

    if (!server) {
      const path = savedMailPath(dataDir, mail.id);
      await mkdir(dirname(path), { recursive: true, mode: 0o700 });
      await writeFile(path, (await writer.sendMail(message)).message);
      return { state: 'saved' };
    }
    return server.sendMail(message).then(() => ({ state: 'sent' }), refusalOrRetry);
  };
}
