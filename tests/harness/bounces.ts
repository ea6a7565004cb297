// Fictional bounces, each in the form that one kind of server sends. They take the mail that came back, as
// `{ address, messageId }`, and what the other server said.

export const NO_SUCH_USER = '550 5.1.1 No such user here';

/** `received` is a mail that the test's SMTP server took. */
export const toReturned = ({ envelope, messageId }) => ({ address: envelope.to[0], messageId });

// Its subject and text have words that would mislead, if they were read as the bounce's own.
const copyHeaders = ({ address, messageId }) => `Received: from site.example.org by relay.example.org
From: Marmot Pass <board@example.org>
To: ${address}
Subject: Warning: plowing is delayed
Message-ID: ${messageId}`;

const copy = (mail) => `${copyHeaders(mail)}

The lot is full, and the old bridge does not exist. Write to clerk@example.org.`;

const headers = (from, subject, ...more) =>
  ['Return-Path: <>', `From: ${from}`, 'To: board@example.org', `Subject: ${subject}`, ...more].join('\n');

const multipart = (top, type, parts) =>
  `${top}\nMIME-Version: 1.0\nContent-Type: ${type};\n boundary="part"\n\n${parts.map((part) => `--part\n${part}\n`).join('\n')}\n--part--\n`;

const report = (top, parts) => multipart(top, 'multipart/report; report-type=delivery-status', parts);

const statusPart = (
  { address, finalAddress = address },
  said,
  action = 'failed',
) => `Content-Type: message/delivery-status

Reporting-MTA: dns; relay.example.org

Original-Recipient: rfc822;${address}
Final-Recipient: rfc822; ${finalAddress}
Action: ${action}
Status: ${/\d\.\d\.\d+/.exec(said)?.[0] ?? '5.0.0'}
Diagnostic-Code: smtp; ${said.replace(/ (?=\S+$)/, '\n    ')}`;

export const postfix = (mail, said = NO_SUCH_USER, action = 'failed') =>
  report(
    headers(
      'MAILER-DAEMON@relay.example.org (Mail Delivery System)',
      'Undelivered Mail Returned to Sender',
      'Auto-Submitted: auto-replied',
    ),
    [
      `Content-Type: text/plain\n\nYour message could not be delivered.\n\n<${mail.address}>: host mx.example.net[192.0.2.8] said: ${said}`,
      statusPart(mail, said, action),
      `Content-Type: message/rfc822\n\n${copy(mail)}`,
    ],
  );

const gmail = (mail, said) =>
  report(
    headers(
      'Mail Delivery Subsystem <mailer-daemon@mail.example.com>',
      'Delivery Status Notification (Failure)',
      `X-Failed-Recipients: ${mail.address}`,
    ),
    [
      `Content-Type: text/html\n\n<h2>Address not found</h2><p>Your message wasn't delivered to <b>${mail.address}</b>.</p>`,
      statusPart(mail, said),
      `Content-Type: text/rfc822-headers\nContent-Transfer-Encoding: base64\n\n${btoa(copyHeaders(mail)).replace(/.{76}/g, '$&\n')}`,
    ],
  );

const olderGmail = (
  mail,
  said,
) => `${headers('Mail Delivery Subsystem <mailer-daemon@mail.example.com>', 'Delivery Status Notification (Failure)')}

Delivery to the following recipient failed permanently:

     ${mail.address}

Technical details of permanent failure:
The message was rejected by the server for the recipient domain example.net by mx.example.net. [192.0.2.8].

The error that the other server returned was:
${said}

----- Original message -----

${copy(mail)}`;

const microsoft = (mail, said) =>
  report(
    headers(
      `Microsoft Outlook\n <MicrosoftExchange${'3f'.repeat(16)}@example.com>`,
      'Undeliverable: Warning: plowing is delayed',
    ),
    [
      `Content-Type: text/plain\n\nYour message to ${mail.address} couldn't be delivered.`,
      statusPart({ ...mail, address: mail.address.toUpperCase() }, said),
      `Content-Type: message/rfc822\n\n${copy(mail)}`,
    ],
  );

const olderMicrosoft = (
  mail,
  said,
) => `${headers('postmaster@example.net', 'Undeliverable: Warning: plowing is delayed', 'Content-Transfer-Encoding: quoted-printable')}

Delivery has failed to these recipients or groups:

${mail.address}<mailto:${mail.address}>

Diagnostic information for administrators:

Generating server: mx.example.net

${mail.address}
Remote Server returned '${said}'

Original message headers:

${copyHeaders(mail).replace(/(?<=Message-ID: .{30})/, '=\n')}`;

const exim = (
  mail,
  said,
) => `${headers('Mail Delivery System <Mailer-Daemon@relay.example.org>', 'Mail delivery failed: returning message to sender', `X-Failed-Recipients: ${mail.address}`, 'Auto-Submitted: auto-replied')}

A message that you sent could not be delivered to one or more of its
recipients. This is a permanent error. The following address(es) failed:

  ${mail.address}
    host mx.example.net [192.5.1.1]
    SMTP error from remote mail server after RCPT TO:<${mail.address}>:
    ${said}

------ This is a copy of the message, including all the headers. ------

${copy(mail)}`;

const yahoo = (mail, said) => `${headers('MAILER-DAEMON@example.com', 'Failure Notice')}

Sorry, we were unable to deliver your message to the following address.

<${mail.address}>:
${said.replace(' ', ': ')}

--- Below this line is a copy of the message.

${copy(mail)}`;

export const qmail = (
  mail,
  said = NO_SUCH_USER,
) => `${headers('MAILER-DAEMON@relay.example.org', 'failure notice')}

Hi. This is the qmail-send program at relay.example.org.
I'm afraid I wasn't able to deliver your message to the following addresses.
This is a permanent error; I've given up. Sorry it didn't work out.

<${mail.address}>:
${/^\d/.test(said) ? `192.0.2.8 does not like recipient.\nRemote host said: ${said}\nGiving up on 192.0.2.8.` : said}

--- Below this line is a copy of the message.

${copy(mail)}`;

export const bounceForms = { postfix, gmail, olderGmail, microsoft, olderMicrosoft, exim, yahoo, qmail };

/** Each of these quotes the mail and its address, and none says that it has failed for good. */
export const notBounces = {
  'a delay report': (mail) => postfix(mail, '450 4.1.1 No such user here', 'delayed'),

  'a report of success': (mail) => postfix(mail, '250 2.0.0 OK', 'delivered'),

  'a delay in prose': (
    mail,
  ) => `${headers('Mailer-Daemon@relay.example.org', 'Warning: message delayed 24 hours')}

A message that you sent has not yet been delivered to one or more of its
recipients after more than 24 hours. Delivery has failed so far to:

  ${mail.address}
    host not found

${copy(mail)}`,

  'an out-of-office reply': (
    mail,
  ) => `${headers(mail.address, 'Automatic reply', 'Auto-Submitted: auto-replied', `In-Reply-To: ${mail.messageId}`)}

Your message could not be delivered in person: ${mail.address} is not here until May.`,

  'a postmaster’s out-of-office reply': (
    mail,
  ) => `${headers('postmaster@example.net', 'Automatic reply', `In-Reply-To: ${mail.messageId}`)}

${mail.address} is not here until May.`,

  'a read receipt': (mail) =>
    multipart(headers(mail.address, 'Not read'), 'multipart/report; report-type=disposition-notification', [
      `Content-Type: text/plain\n\nDisplay failed: ${mail.address} not found`,
      `Content-Type: message/disposition-notification\n\nFinal-Recipient: rfc822;${mail.address}\nOriginal-Message-ID: ${mail.messageId}`,
    ]),

  'a bounce that a person wrote': (mail) =>
    postfix(mail).replace('Return-Path: <>', 'Return-Path: <neighbor@example.net>'),
};
