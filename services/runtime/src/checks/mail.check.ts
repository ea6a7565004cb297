import { createTransport } from 'nodemailer';
import type { Config } from '../config';
import { check, type Verdict } from './check';

const DEADLINES = { dnsTimeout: 5000, connectionTimeout: 5000, greetingTimeout: 5000, socketTimeout: 5000 };
const HELD = 'Messages are kept in the Inbox, and the site keeps trying to email each for a day.';

const UNSET: Verdict = {
  state: 'warning',
  summary: 'The site cannot send email yet. Residents’ messages arrive only in the Inbox, so look in often.',
  cure: 'Set SMTP_URL and MAIL_FROM, and restart Cairn.',
};
const UNREACHABLE: Verdict = {
  state: 'failure',
  summary: `The mail server cannot be reached. ${HELD}`,
  cure: 'Check the host and port in SMTP_URL: smtps:// for port 465, smtp:// for 587. Some hosts block outgoing mail until asked.',
};
const NOT_ADMITTED: Verdict = {
  state: 'failure',
  summary: `The mail server does not accept the site’s password. ${HELD}`,
  cure: 'Correct the user and password in SMTP_URL, and percent-encode both: @ is %40.',
};
const NO_SENDER: Verdict = {
  state: 'warning',
  summary: 'The site has no real address to send from, so its email may be turned away.',
  cure: 'Set MAIL_FROM to an address that the mail server may send for.',
};
const OK: Verdict = { state: 'ok', summary: 'The mail server is ready to take the site’s email.' };

/** Connects and signs in. It sends nothing. */
export const checkMail = ({ smtpUrl, mailFrom }: Config) =>
  check('mail', UNREACHABLE, async () => {
    if (!smtpUrl)
      return { ...UNSET, detail: 'SMTP_URL is not set, so mail is only written to DATA_DIR/mail.' };
    try {
      await createTransport({ url: smtpUrl, ...DEADLINES }).verify();
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (code === 'EAUTH') return { ...NOT_ADMITTED, detail: message };
      throw error;
    }
    const detail = `${new URL(smtpUrl).host} lets the site in. Mail is from ${mailFrom.address}.`;
    return { ...(mailFrom.address.endsWith('.invalid') ? NO_SENDER : OK), detail };
  });
