import { formatLongDate, toLocalDate } from '@cairn/contracts';
import type { Caller, Database } from '@cairn/runtime';
import { addBusinessDays } from './deadlines';
import { addMessage } from './messages.table';
import { allRequests, writeRequests } from './requests.table';

const BUSINESS_DAYS_AHEAD = 2;
const BATCH = 200;

/** One reminder before the deadline, though not on the day that the request came in, and one when it is late. */
export const remindHandlers = (database: Database, caller: Caller) =>
  writeRequests(database, caller, async (writer) => {
    const today = toLocalDate(Date.now());
    const due = await allRequests(writer.transaction)
      .where({ closedAt: null, mergedIntoId: null })
      .where('dueOn', '<=', addBusinessDays(today, BUSINESS_DAYS_AHEAD))
      .whereRaw(
        `case when "remindedOn" is null then "dueOn" <= :today or "createdAt" < now() - interval '20 hours'
          else "remindedOn" <= "dueOn" and "dueOn" < :today end`,
        { today },
      )
      .orderBy('dueOn')
      .limit(BATCH);
    for (const { id, dueOn } of due) {
      const message = `It ${(dueOn ?? '') < today ? 'is late. It was' : 'is'} due on ${formatLongDate(dueOn ?? '')}.`;
      await addMessage(writer, { id }, { type: 'reminder', senderName: '', message });
      // Not an edit, so it spoils no form that is open.
      await allRequests(writer.transaction).where({ id }).update({ remindedOn: today });
    }
  });
