import type { Api } from '@cairn/contracts';
import { formAction } from '@cairn/ui';
import { redirect } from 'react-router-dom';
import type { Typing } from '../../core/forms/useDraft';

/** Returns the recipient, or nothing if the message went to the whole board. */
export async function sendMessage(api: Api, typing: Typing) {
  const { senderName = '', senderEmail = '', subject = '', message = '', memberId, website } = typing;
  const { memberName } = await api('POST /api/contact-board-member', {
    body: { senderName, senderEmail, subject, message, memberId, website },
  });
  return memberName ? memberId : undefined;
}

/** The confirmation has its own URL, so a reload sends nothing. */
export const thanksPath = (memberId?: string) =>
  `/contact?${String(new URLSearchParams({ sent: memberId ?? 'board' }))}`;

export const SENT = 'Message sent successfully';
export const sentTo = (name = 'the board') => `Your message has been sent to ${name}.`;

export const contactAction = formAction(async (api, typing) =>
  redirect(thanksPath(await sendMessage(api, typing))),
);
