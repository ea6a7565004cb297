import { fullName, RESET_LINK_HOURS } from '@cairn/contracts';
import type { Jobs, Mail, Runtime, SendMail } from '@cairn/runtime';
import type { UserRow } from '../../core/tables';
import { createLinkStore } from './password-links.store';

const resetMail = (id: string, { user, url }: { user: UserRow; url: string }): Mail => ({
  id,
  to: { name: fullName(user), address: user.email },
  subject: 'Choose a new password',
  blocks: [
    `Hello ${user.firstName},`,
    `Someone asked for a new password for your account. This link works once, within ${RESET_LINK_HOURS} hours.`,
    { label: 'Choose a new password', url },
    'If it was not you, there is nothing to do. Your password stays as it is.',
  ],
});

export function passwordLinkJobs({ config, database, log }: Runtime, sendMail: SendMail): Jobs {
  const links = createLinkStore(database);

  return {
    'password-link.mail': async ({ id, recordId }, caller) => {
      if (!recordId) return;
      const granted = await links.grant(recordId, config.publicUrl);
      const outcome = granted && (await sendMail(resetMail(id, granted)));
      if (outcome?.state === 'refused') log.warn(caller, 'The mail server refused a password link');
      await links.forgetRequest(recordId);
    },

    'bin.empty': () => links.forgetExpired(),
  };
}
