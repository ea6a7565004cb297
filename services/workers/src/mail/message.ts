import { formatMailReference, layOutMail, type Mail, type Mailbox, type Runtime } from '@cairn/runtime';
import { createPhotoEmbedder } from './mail-photos';
import { drawQrCodes } from './mail-qr-code';

const oneLine = (text: string) => text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
const mailbox = ({ name = '', address }: Mailbox) => ({ name: oneLine(name), address });

// `prepared` prevents line folding, which breaks the URL in some mail programs.
const oneClickHeaders = (url: string) => ({
  'List-Unsubscribe': { prepared: true, value: `<${url}>` },
  'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
});

/** Makes a mail into what nodemailer takes. */
export function createComposer({ config: { publicUrl, secret }, services }: Runtime) {
  const embedPhotos = createPhotoEmbedder(services);

  return async (mail: Mail, from: Mailbox) => {
    const { name, accentColour } = mail.site ?? (await services.as({})('GET /api/settings'));
    const photos = await embedPhotos(mail);
    const reference = formatMailReference(secret, mail.id, mail.bounceCount ?? 0, mail.to.address);
    const messageId = `<${reference}@${new URL(publicUrl).hostname}>`;
    return {
      from: mailbox({ name: from.name ?? name, address: from.address }),
      to: mailbox(mail.to),
      replyTo: mail.replyTo && mailbox(mail.replyTo),
      subject: oneLine(mail.subject),
      messageId,
      headers: {
        'Auto-Submitted': 'auto-generated',
        // A bounce is matched by this where the provider replaces the Message-ID.
        'X-Cairn-Reference': messageId,
        ...(mail.unsubscribeUrl && oneClickHeaders(mail.unsubscribeUrl)),
      },
      attachments: [
        ...(mail.attachments ?? []),
        ...photos.map(({ attachment }) => attachment),
        ...(await drawQrCodes(mail)),
      ],
      ...layOutMail(mail, { name, accentColour, url: publicUrl }, photos),
    };
  };
}

export type Message = Awaited<ReturnType<ReturnType<typeof createComposer>>>;
