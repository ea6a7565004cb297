import { formatDateTime, type TestMail } from '@cairn/contracts';
import { describeError, type Jobs, type Mail, type Runtime, type SendMail } from '@cairn/runtime';
import { createTestMailStore } from './test-mail.store';

const buildMail = (id: string, { to, askedAt }: TestMail): Mail => ({
  id,
  to: { address: to },
  isTest: true,
  subject: 'A test email from your website',
  blocks: [
    `You asked for this on ${formatDateTime(askedAt)}. It has arrived, so the website can send email.`,
    'If you found it among your spam, tell whoever runs the site. Other email from the site may be going there too.',
  ],
});

export function testMailJobs({ database }: Runtime, sendMail: SendMail): Jobs {
  const testMails = createTestMailStore(database);

  return {
    'test-mail.mail': async ({ recordId }) => {
      const id = recordId ?? '';
      const waiting = await testMails.findWaiting(id);
      if (!waiting) return;
      // Someone is waiting for the result, so a failure is reported and not retried.
      const result = await sendMail(buildMail(id, waiting)).catch(
        (error: unknown) => ({ state: 'failed', reason: describeError(error) }) as const,
      );
      await testMails.settle(id, result.state, 'reason' in result ? result.reason : undefined);
    },
  };
}
