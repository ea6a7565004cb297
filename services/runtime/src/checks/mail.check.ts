import { describeMailPause, senderFaults, type MailPause, type SenderFault } from '@cairn/contracts';
import { createTransport } from 'nodemailer';
import type { Config } from '../base/config';
import { smtpOptions } from '../mail/smtp-options';
import { classifyReply, type SmtpError } from '../mail/smtp-reply';
import { check, toSentence, type Verdict } from './check';

const DEADLINES = { dnsTimeout: 5000, connectionTimeout: 5000, greetingTimeout: 5000, socketTimeout: 5000 };

const CURES: Record<SenderFault, string> = {
  unreachable:
    'Check the host and port in SMTP_URL: smtps:// for port 465, smtp:// for 587. Some hosts block outgoing mail until asked.',
  'no-tls':
    'The password is sent only over TLS. Use smtps:// with port 465 in SMTP_URL, or a port that offers STARTTLS with a valid certificate.',
  'sign-in': 'Correct the user and password in SMTP_URL, and percent-encode both: @ is %40.',
  'not-allowed': 'Check that SMTP_URL has a user and password, and that this account may send for MAIL_FROM.',
  quota: 'Wait for the limit to lift, or use a sending service that allows more.',
  'too-fast': 'The site slows down by itself. If this keeps happening, lower MAIL_RATE.',
  blocked: 'Ask the mail provider about its answer, and check the SPF and DKIM records.',
  'many-refusals':
    'Press "Send a test email" on Site Health. If that goes, so does the rest. If not, ask the mail provider about its answer.',
};

const UNSET: Verdict = {
  state: 'warning',
  summary: 'The site cannot send email yet. Residents’ messages arrive only in the Inbox, so look in often.',
  cure: 'Set SMTP_URL and MAIL_FROM, and restart Cairn.',
};
const NO_SENDER: Verdict = {
  state: 'warning',
  summary: 'The site has no real address to send from, so its email may be turned away.',
  cure: 'Set MAIL_FROM to an address that the mail server may send for.',
};
const OK: Verdict = { state: 'ok', summary: 'The mail server is ready to take the site’s email.' };

const toVerdict = (fault: SenderFault): Verdict => ({
  state: fault === 'too-fast' ? 'warning' : 'failure',
  summary: `${senderFaults[fault]}. Email waits until that is over, and residents’ messages are kept in the Inbox.`,
  cure: CURES[fault],
});

/** Reports a pause in sending. Otherwise connects and authenticates, but sends nothing. */
export const checkMail = (config: Config, pause?: MailPause | null) =>
  check('mail', toVerdict('unreachable'), async () => {
    const { smtpUrl, mailFrom } = config;
    if (!smtpUrl)
      return { ...UNSET, detail: 'SMTP_URL is not set, so mail is only written to DATA_DIR/mail.' };
    if (pause) {
      const detail = `Sending has been paused since ${pause.since}, with ${pause.waiting} waiting. ${pause.reason}.`;
      return { ...toVerdict(pause.fault), summary: describeMailPause(pause), detail };
    }
    try {
      await createTransport({ ...smtpOptions(smtpUrl, config), ...DEADLINES }).verify();
    } catch (error) {
      // No recipient is named, so the fault can only be the sender's.
      return { ...toVerdict(classifyReply(error as SmtpError) as SenderFault), detail: toSentence(error) };
    }
    const detail = `${new URL(smtpUrl).host} lets the site in. Mail is from ${mailFrom.address}.`;
    return { ...(mailFrom.address.endsWith('.invalid') ? NO_SENDER : OK), detail };
  });
