import type { Database } from '@cairn/runtime';
import { BOUNCES } from '../bounces/record-bounce';
import { DELIVERIES, MAILINGS } from '../mailings/mailings.store';
import { subscribers } from '../subscribers/subscribers.table';
import { noticeConsents } from './notice-consents.table';

const GIVEN_UP = `select "recordId" from runtime.outbox where "gaveUpAt" is not null and "finishedAt" is null`;

/**
 * SQL for whether `delivery` was refused, or put off until the site gave up. Mail that is held up by a fault of
 * the sender's is neither: it keeps waiting.
 */
export const HAS_FAILED = `(delivery.state = 'refused' or delivery.state = 'waiting' and delivery.id in (${GIVEN_UP}) is true)`;

/** The consents whose address has had two failures in a row since. A later success does not bring one back. A bounce that was the sender's fault counts as neither. */
export async function listLapsedIds(database: Database, consentIds: string[]) {
  const { rows } = await database.raw<{ rows: { id: string }[] }>(
    `select distinct id from (
      select consent.id, ${HAS_FAILED} and lag(${HAS_FAILED}) over (
        partition by consent.id order by mailing."createdAt") as "isSecond"
      from ${noticeConsents.name} consent
      join ${subscribers.name} person using (email)
      join ${DELIVERIES} delivery on "recipientId" = person.id
      join ${MAILINGS} mailing on mailing.id = "mailingId" and mailing."createdAt" >= consent."createdAt"
      where consent.id = any(?) and (delivery.state = 'sent' or ${HAS_FAILED})
        and (delivery.state = 'sent' or delivery.id not in (select "mailId" from ${BOUNCES} where cause = 'sender'))
        and email in (select email from ${subscribers.name} where id in (
          select "recipientId" from ${DELIVERIES} where state = 'refused'
          union select "recipientId" from ${DELIVERIES} where id in (${GIVEN_UP})))
    ) as tries where "isSecond"`,
    [consentIds],
  );
  return new Set(rows.map(({ id }) => id));
}
