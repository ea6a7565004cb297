import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { layOutMail, type Mailbox, type Runtime, type SendMail } from '@cairn/runtime';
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

/** A 5xx for the recipient or the message is final. One for the sign-in or the sender is ours to mend. */
function refusalIn(error: unknown) {
  const {
    responseCode = 0,
    command = '',
    response = '',
  } = error as Partial<{
    responseCode: number;
    command: string;
    response: string;
  }>;
  return responseCode >= 500 && ['RCPT TO', 'DATA'].includes(command) ? oneLine(response) : undefined;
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
      const folder = join(dataDir, 'mail');
      await mkdir(folder, { recursive: true, mode: 0o700 });
      await writeFile(join(folder, `${mail.id}.eml`), (await writer.sendMail(message)).message);
      return { state: 'saved' };
    }
    try {
      await server.sendMail(message);
      return { state: 'sent' };
    } catch (error) {
      const reason = refusalIn(error);
      if (reason === undefined) throw error;
      return { state: 'refused', reason };
    }
  };
}
