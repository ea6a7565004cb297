export const mailSecurities = {
  starttls: 'STARTTLS (usually port 587)',
  tls: 'SSL/TLS (usually port 465)',
  none: 'None (same computer only)',
};

export interface MailProvider {
  name: string;
  host: string;
  /** Its hosts in other regions. */
  otherHosts?: RegExp;
  /** Left out where the account has no mailbox that a password opens. */
  imapHost?: string;
  port: number;
  security: keyof typeof mailSecurities;
  /** What to do at the provider first. */
  hint: string;
  limit: string;
  /** Left out where the user name is the mailbox's address. */
  usernameHint?: string;
  passwordHint: string;
  /** Mails a second, where that is below the default of MAIL_RATE. */
  rate?: number;
  /** The name that an SPF record must include. Null for a service that sends with a return address of its own. */
  spfInclude: string | null;
}

export const mailProviders: Record<string, MailProvider> = {
  google: {
    name: 'Gmail or Google Workspace',
    host: 'smtp.gmail.com',
    imapHost: 'imap.gmail.com',
    port: 587,
    security: 'starttls',
    hint: 'Google does not accept the account’s usual password here. Turn on 2-Step Verification, then make an app password at myaccount.google.com/apppasswords. Send from the account’s own address, or Google puts that in its place.',
    limit: 'About 500 emails a day from Gmail, and 2,000 from Workspace.',
    passwordHint: 'The app password, which has 16 letters.',
    spfInclude: '_spf.google.com',
  },
  microsoft: {
    name: 'Microsoft 365',
    host: 'smtp.office365.com',
    port: 587,
    security: 'starttls',
    hint: 'This may not work, and will not last: Microsoft is ending sending with a password, and the site has no other way to sign in. Your administrator must allow both Authenticated SMTP and basic authentication for the mailbox. Outlook.com and Hotmail do not work. A sending service such as Brevo or SMTP2GO can send from the same domain instead.',
    limit: '30 emails a minute and 10,000 a day, so an alert to 600 residents takes 20 minutes.',
    passwordHint: 'The mailbox’s password, or an app password if it has two-step sign-in.',
    rate: 0.5,
    spfInclude: 'spf.protection.outlook.com',
  },
  fastmail: {
    name: 'Fastmail',
    host: 'smtp.fastmail.com',
    imapHost: 'imap.fastmail.com',
    port: 465,
    security: 'tls',
    hint: 'Fastmail does not accept the account’s usual password here. Make an app password under Settings, Privacy & Security.',
    limit: 'Your plan sets how many emails can go in a day.',
    passwordHint: 'The app password.',
    spfInclude: 'spf.messagingengine.com',
  },
  brevo: {
    name: 'Brevo',
    host: 'smtp-relay.brevo.com',
    port: 587,
    security: 'starttls',
    hint: 'Authenticate your domain at Brevo first. Then open SMTP & API there, and make an SMTP key.',
    limit: '300 emails a day on the free plan.',
    usernameHint: 'The login shown under SMTP & API. It may not be your own address.',
    passwordHint: 'The SMTP key. An API key does not work.',
    spfInclude: null,
  },
  smtp2go: {
    name: 'SMTP2GO',
    host: 'mail.smtp2go.com',
    port: 2525,
    security: 'starttls',
    hint: 'At SMTP2GO, add your domain under Sending, Verified Senders. Then add a user under Sending, SMTP Users.',
    limit:
      'Your plan sets how many emails can go in a month. A new account is reviewed after its first 1,000.',
    usernameHint: 'The SMTP user’s name.',
    passwordHint: 'The SMTP user’s password.',
    spfInclude: null,
  },
  mailgun: {
    name: 'Mailgun',
    host: 'smtp.mailgun.org',
    otherHosts: /^smtp\.eu\.mailgun\.org$/,
    port: 587,
    security: 'starttls',
    hint: 'Verify your domain at Mailgun first, then open its SMTP credentials. For a domain in the EU region, change the server to smtp.eu.mailgun.org.',
    limit: '100 emails a day on the free plan.',
    usernameHint: 'The login shown under SMTP credentials.',
    passwordHint: 'That login’s password. An API key does not work.',
    spfInclude: 'mailgun.org',
  },
  ses: {
    name: 'Amazon SES',
    host: 'email-smtp.us-east-1.amazonaws.com',
    otherHosts: /^email-smtp\.[a-z\d-]+\.amazonaws\.com$/,
    port: 587,
    security: 'starttls',
    hint: 'Verify your domain, make SMTP credentials, and put your own region in the server’s name. Ask for production access too: without it, your test may arrive while residents get nothing.',
    limit: '200 emails a day, to verified addresses only, until you have production access.',
    usernameHint: 'The SMTP user name.',
    passwordHint: 'The SMTP password. An AWS secret key does not work.',
    spfInclude: null,
  },
};

export const findMailProvider = (host: string) =>
  Object.values(mailProviders).find((provider) => provider.host === host || provider.otherHosts?.test(host));
