import { NOTICE_MAILING } from '@cairn/contracts';
import type { Runtime } from '@cairn/runtime';
import { toSubscribers, unmailable, type MailTemplate } from '../../people';
import { createNoticeStore } from './meeting-notices.store';
import { toMailBlocks } from './posting';
import { PAPER_WAY, RECIPIENTS } from './recipients';

export function meetingNoticeTemplates(runtime: Runtime): Record<string, MailTemplate> {
  const { database } = runtime;
  const notices = createNoticeStore(database);

  const template = toSubscribers(runtime, async ({ recordId }, { id, email }) => {
    const { posting } = await notices.get(recordId);
    // If their address was corrected while this mail waited, the record must name the one it goes to.
    await database(RECIPIENTS)
      .where({ noticeId: recordId, subscriberId: id })
      .whereNot({ email })
      .update({ email });
    return { subject: posting.subject, blocks: toMailBlocks(posting) };
  });

  /** If another mail bounced while this one was queued, the resident needs a letter or a call. */
  const fallBackToPaper = (noticeId: string, subscriberId: string) =>
    database(RECIPIENTS)
      .where({ noticeId, subscriberId })
      .whereIn('subscriberId', unmailable(database).select('id'))
      .update({ way: database.raw(PAPER_WAY) });

  return {
    async [NOTICE_MAILING](mailing, id) {
      const mail = await template(mailing, id);
      if (!mail) await fallBackToPaper(mailing.recordId, id);
      return mail;
    },
  };
}
