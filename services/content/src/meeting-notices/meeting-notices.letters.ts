import { NOTICE_MAILING } from '@cairn/contracts';
import type { Runtime } from '@cairn/runtime';
import { toSubscribers, type Letter } from '../mailings/letter';
import { createNoticeStore } from './meeting-notices.store';
import { documentLinksOf } from './posting';
import { RECIPIENTS } from './recipients';

export function meetingNoticeLetters(runtime: Runtime): Record<string, Letter> {
  const { database } = runtime;
  const notices = createNoticeStore(database);

  return {
    [NOTICE_MAILING]: toSubscribers(runtime, async ({ recordId }, { id, email }) => {
      const { posting } = await notices.get(recordId);
      // If their address was corrected while this mail waited, the record must name the one it goes to.
      await database(RECIPIENTS)
        .where({ noticeId: recordId, subscriberId: id })
        .whereNot({ email })
        .update({ email });
      return {
        subject: posting.subject,
        blocks: [
          ...posting.words.split(/\n\s*\n/),
          ...documentLinksOf(posting).map((link) => ({ link })),
          { label: 'See it on the calendar', url: posting.url },
        ],
      };
    }),
  };
}
