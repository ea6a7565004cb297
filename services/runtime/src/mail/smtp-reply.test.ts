import { expect, test } from 'vitest';
import { classifyReply } from './smtp-reply';

const [CONN, AUTH, FROM, RCPT, DATA] = ['CONN', 'AUTH PLAIN', 'MAIL FROM', 'RCPT TO', 'DATA'];

/** Some are cut short, as far as a link or an id. */
const REPLIES = {
  Gmail: [
    [
      RCPT,
      '550-5.1.1 The email account that you tried to reach does not exist. Please try\n550 5.1.1 double-checking',
      'mailbox-gone',
    ],
    [RCPT, '550 5.2.1 The email account that you tried to reach is disabled.', 'mailbox-gone'],
    [
      RCPT,
      '550 5.2.1 The user you are trying to contact is receiving mail at a rate that prevents additional messages from being delivered.',
      'refused',
    ],
    [RCPT, '450 4.2.1 The user you are trying to contact is receiving mail too quickly.', 'try-later'],
    [RCPT, '452 4.2.2 The email account that you tried to reach is over quota.', 'try-later'],
    [DATA, '451 4.3.0 Mail server temporarily rejected message.', 'try-later'],
    [DATA, '550 5.4.5 Daily user sending limit exceeded', 'quota'],
    [DATA, '550-5.7.1 Daily SMTP relay limit exceeded for user', 'quota'],
    [RCPT, '450 4.2.1 Peak SMTP relay limit exceeded for customer. This is a temporary error.', 'quota'],
    ['EHLO', '421 4.7.0 Try again later, closing connection.', 'too-fast'],
    [
      DATA,
      '421 4.7.0 Our system has detected an unusual rate of unsolicited mail originating from your IP address.',
      'too-fast',
    ],
    [CONN, '421 4.4.5 Server busy, try again later.', 'unreachable'],
    [AUTH, '534 5.7.9 Application-specific password required', 'sign-in'],
    [DATA, '550 5.7.1 This message violates example.com email policy. - gcdp - gsmtp', 'blocked'],
  ],
  'Microsoft 365': [
    [DATA, '432 4.3.2 Concurrent connections limit exceeded.', 'too-fast'],
    [DATA, '432 4.3.2 STOREDRV.ClientSubmit; sender thread limit exceeded', 'too-fast'],
    [FROM, '421 4.4.2 Message submission rate for this client has exceeded the configured limit', 'too-fast'],
    [DATA, '554 5.2.0 STOREDRV.Submission.Exception:SubmissionQuotaExceededException', 'quota'],
    [
      DATA,
      '554 5.2.2 mailbox full; STOREDRV.Submission.Exception:QuotaExceededException.MapiExceptionShutoffQuotaExceeded',
      'quota',
    ],
    [DATA, '550 5.2.251 Sender throttled due to continuous mailbox full errors.', 'quota'],
    [
      DATA,
      '554 5.2.0 STOREDRV.Submission.Exception:SendAsDeniedException.MapiExceptionSendAsDenied',
      'not-allowed',
    ],
    [DATA, '554 5.2.0 STOREDRV.Submission.Exception:OutboundSpamException', 'blocked'],
    [RCPT, '550 5.4.1 Recipient address rejected: Access denied. AS(201806281)', 'refused'],
    [RCPT, '550 5.4.1 Relay Access Denied', 'not-allowed'],
    [AUTH, '535 5.7.3 Authentication unsuccessful', 'sign-in'],
    [
      RCPT,
      '550 5.1.10 RESOLVER.ADR.RecipientNotFound; Recipient not found by SMTP address lookup',
      'mailbox-gone',
    ],
  ],
  'Amazon SES': [
    [DATA, '454 Throttling failure: Maximum sending rate exceeded', 'too-fast'],
    [DATA, '454 Throttling failure: Daily message quota exceeded', 'quota'],
    [CONN, '421 Too many concurrent SMTP connections', 'too-fast'],
    [DATA, '451 Temporary service failure', 'try-later'],
    [
      DATA,
      '554 Message rejected: Email address is not verified. The following identities failed the check in region',
      'blocked',
    ],
    [AUTH, '535 Authentication Credentials Invalid', 'sign-in'],
  ],
  Postfix: [
    [
      RCPT,
      '550 5.1.1 <spam.quota@example.org>: Recipient address rejected: User unknown in local recipient table',
      'mailbox-gone',
    ],
    [
      RCPT,
      '550 5.1.1 <ann@example.org>: Recipient address rejected: User unknown in relay recipient table',
      'mailbox-gone',
    ],
    [RCPT, '450 4.1.2 <ann@example.org>: Recipient address rejected: Domain not found', 'try-later'],
    [RCPT, '554 5.7.1 <ann@example.org>: Relay access denied', 'not-allowed'],
    [RCPT, '454 4.7.1 <ann@example.org>: Relay access denied', 'not-allowed'],
    [
      RCPT,
      '550 5.1.0 <site@example.org>: Sender address rejected: User unknown in virtual mailbox table',
      'not-allowed',
    ],
    [RCPT, '450 4.7.1 <larch>: Helo command rejected: Host not found', 'not-allowed'],
    [FROM, '530 5.7.0 Must issue a STARTTLS command first', 'no-tls'],
    [DATA, '552 5.3.4 Error: message file too big', 'refused'],
  ],
  Exim: [
    [RCPT, '550 SMTP AUTH is required for message submission on port 587', 'sign-in'],
    [RCPT, '550 relay not permitted', 'not-allowed'],
    [
      RCPT,
      '550-Verification failed for <site@example.org>\n550-Unrouteable address\n550 Sender verify failed',
      'not-allowed',
    ],
    [RCPT, '550 Sender verification failed', 'not-allowed'],
    [RCPT, '550 Administrative prohibition', 'blocked'],
    [RCPT, '550 Unknown local part ann in <ann@example.org>', 'mailbox-gone'],
    [RCPT, '550 Unrouteable address', 'mailbox-gone'],
    [RCPT, '451 Temporary local problem - please try later', 'try-later'],
  ],
  'any server': [
    [DATA, '554 5.2.0', 'blocked'],
    [RCPT, '550 No', 'refused'],
    [RCPT, '550 Route not found', 'refused'],
    [RCPT, '550 User not found', 'mailbox-gone'],
    [RCPT, '550 5.4.4 Invalid domain', 'mailbox-gone'],
    [RCPT, '550 5.1.1 Delivery denied by spf.example.net: no mailbox', 'mailbox-gone'],
    [RCPT, '550 5.1.1 Mailbox unavailable: out of storage space', 'refused'],
    [RCPT, '550 Reverse DNS record not found for 192.0.2.1', 'blocked'],
    [RCPT, '550 SPF record not found for example.org', 'blocked'],
    [RCPT, '550 5.1.1 Sender does not exist', 'blocked'],
    [DATA, '550 5.7.26 Unauthenticated email is not accepted due to DMARC policy', 'blocked'],
    [FROM, '550 No such user', 'not-allowed'],
  ],
};

test.each(Object.entries(REPLIES))('the replies of %s are put down to the right party', (_, replies) => {
  const classified = replies.map(([command, response]) => {
    const code = command === AUTH ? 'EAUTH' : 'EENVELOPE';
    return [command, response, classifyReply({ code, command, response })];
  });
  expect(classified).toEqual(replies);
});

test('a failure with no reply is the sender’s, unless the mail itself could not be made', () => {
  const kinds = ['ETIMEDOUT', 'EDNS', 'ETLS', 'ESTREAM'].map((code) => classifyReply({ code }));
  expect(kinds).toEqual(['unreachable', 'unreachable', 'no-tls', 'try-later']);
});
