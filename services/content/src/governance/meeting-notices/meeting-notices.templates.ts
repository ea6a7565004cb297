import { doorScanPath, NOTICE_MAILING } from '@cairn/contracts';
import type { Runtime } from '@cairn/runtime';
import { events, type EventRow } from '../../calendar';
import { toSubscribers, isInAudience, type MailTemplate } from '../../people';
import { selectForLabels } from './audience';
import { NOTICE_LOTS, recheckConsents } from './lot-record';
import { createNoticeStore } from './meeting-notices.store';
import { DOOR_CODE_CAPTION, toMailBlocks } from './posting';
import { PAPER_WAY, RECIPIENTS } from './recipients';

export function meetingNoticeTemplates(runtime: Runtime): Record<string, MailTemplate> {
  const { config, database } = runtime;
  const notices = createNoticeStore(database);

  /** One for an owner, and none for any other resident. */
  async function listDoorCodes(noticeId: string, recipientId: string) {
    const lotIds = await database(NOTICE_LOTS)
      .where({ noticeId, recipientId })
      .orderBy('position')
      .pluck<string[]>('lotId');
    return lotIds.length > 0
      ? [{ qrCode: config.publicUrl + doorScanPath(lotIds), caption: DOOR_CODE_CAPTION }]
      : [];
  }

  const template = toSubscribers(runtime, async ({ recordId }, { id, email }) => {
    const { posting, reach, eventId } = await notices.get(recordId);
    const event = await database<EventRow>(events.name)
      .where({ id: eventId ?? '' })
      .first('visibility');
    if (event && !(await isInAudience(database, { id }, event.visibility))) return undefined;
    // If their address was corrected while this mail waited, the record must name the one it goes to.
    await database(RECIPIENTS)
      .where({ noticeId: recordId, subscriberId: id })
      .whereNot({ email })
      .update({ email });
    if (reach.lots) await recheckConsents(database, recordId, id, email);
    const doorCodes = reach.lots && posting.kind !== 'cancellation' ? await listDoorCodes(recordId, id) : [];
    return { subject: posting.subject, blocks: [...toMailBlocks(posting), ...doorCodes] };
  });

  /** If another mail bounced or they unsubscribed while this one was queued, the resident needs a letter or a call. */
  async function fallBackToPaper(noticeId: string, subscriberId: string) {
    const { reach } = await notices.get(noticeId);
    await database(RECIPIENTS)
      .where({ noticeId, subscriberId })
      .whereIn('subscriberId', selectForLabels(database, Boolean(reach.lots)))
      .update({ way: database.raw(PAPER_WAY) });
  }

  return {
    async [NOTICE_MAILING](mailing, id) {
      const mail = await template(mailing, id);
      if (!mail) await fallBackToPaper(mailing.recordId, id);
      return mail;
    },
  };
}
