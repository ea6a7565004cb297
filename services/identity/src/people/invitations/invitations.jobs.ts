import { fullName, INVITATION_DAYS } from '@cairn/contracts';
import type { Jobs, Runtime, SendMail } from '@cairn/runtime';
import { createInvitationStore } from './invitations.store';

export function invitationJobs({ config, database, services }: Runtime, sendMail: SendMail): Jobs {
  const invitations = createInvitationStore(database, config.publicUrl);

  return {
    'invitation.mail': async ({ id, recordId }, caller) => {
      const { name } = await services.as(caller)('GET /api/settings');
      const due = await invitations.linkToMail(recordId);
      if (!due) return;
      const { invitation, inviter, url } = due;
      const { state } = await sendMail({
        id,
        to: { name: fullName(invitation), address: invitation.email },
        replyTo: { name: fullName(inviter), address: inviter.email },
        subject: `Your invitation from ${name}`,
        blocks: [
          { heading: 'Your invitation' },
          `Hello ${invitation.firstName},`,
          `${fullName(inviter)} has invited you to help run the website of ${name}. Choose a password, and your account is ready.`,
          { label: 'Choose your password', url },
          `This link works once, within ${INVITATION_DAYS} days. If you did not expect it, you can ignore it.`,
        ],
      });
      await invitations.noteDelivery(invitation.id, state);
    },
  };
}
