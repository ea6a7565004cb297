import {
  ApiError,
  doorScanPath,
  formatDate,
  fullName,
  listAgendaItems,
  noticeKinds,
  TIME_AND_PLACE,
  type NoticeLetters,
} from '@cairn/contracts';
import { parseMarkdown } from '@cairn/contracts/markdown';
import { groupBy, inBatches, write, type Database, type SignedInCaller } from '@cairn/runtime';
import { events, type EventRow } from '../../calendar';
import { lots } from '../../people';
import type { LetterText } from '../../record';
import { formatAddressBlock, formatLots } from '../letters/address-block';
import { groupHouseholds } from '../letters/households';
import { hasAddress } from '../letters/lot-owners';
import { isMailWaiting, NOTICE_LOTS, selectLotEntries, wasEmailed, type LotEntry } from './lot-record';
import { meetingNotices, newestNotices, type NoticeRow } from './meeting-notices.table';
import { planNewOwners, selectComingEvents } from './new-owners';
import { DOOR_CODE_CAPTION, formatFacts } from './posting';
import { isCalledOff } from './standing';

const OUTDATED =
  'The meeting has changed since this notice was given. Give a new notice, and print that one.';

async function isOutdated(database: Database, { eventId, posting }: NoticeRow) {
  const event = await database<EventRow>(events.name)
    .where({ id: eventId ?? '' })
    .first();
  const isOff = !event || isCalledOff(event);
  if (posting.kind === 'cancellation') return !isOff;
  return isOff || TIME_AND_PLACE.some((name) => posting.meeting[name] !== event[name]);
}

/** Those whom neither email nor a print run has reached. Whoever had no address gets one that was entered since. */
async function listUnreached(database: Database, notice: NoticeRow) {
  const entries = await selectLotEntries(database, notice)
    .whereNull('run')
    .leftJoin({ person: 'content.subscribers' }, 'person.id', 'ownerId')
    .leftJoin({ lot: lots.name }, 'lot.id', 'lotId')
    .select<LotEntry[]>(database.raw('coalesce(entry.address, person.address, lot.address) as address'));
  return entries.filter((entry) => !wasEmailed(entry));
}

export async function countLetters(database: Database, notice: NoticeRow): Promise<NoticeLetters> {
  const unreached = await listUnreached(database, notice);
  const newOwners = await planNewOwners(database, notice);
  const due = [...unreached.filter((entry) => !isMailWaiting(entry)), ...newOwners];
  return {
    due: groupHouseholds(due.filter(hasAddress)).length,
    waiting: unreached.filter(isMailWaiting).length,
    unaddressed: [...new Set(due.filter(({ address }) => !address).map(({ lotNumber }) => lotNumber))],
    withNewOwners: [...new Set(newOwners.map(({ lotNumber }) => lotNumber))],
    isOutdated: await isOutdated(database, notice),
  };
}

/** For each coming meeting's latest notice by lot, the letters still to mail. A reminder's are not asked for. */
export async function listUnmailed(database: Database) {
  const notices = await newestNotices(database)
    .whereIn('eventId', selectComingEvents(database))
    .whereRaw(`posting->>'kind' <> 'reminder'`);
  const unmailed = [];
  for (const [notice] of groupBy(notices, ({ eventId }) => eventId).values()) {
    if (!notice?.reach.lots) continue;
    const { due, isOutdated } = await countLetters(database, notice);
    const letters = (notice.printing?.runs ?? []).reduce(
      (sum, run) => sum + (run.mailed ? 0 : run.letters),
      due,
    );
    if (letters > 0 && !isOutdated) unmailed.push({ notice, letters });
  }
  return unmailed;
}

/** Settles who is in the next print run. With nobody left, as after a second click, it adds none. */
export const addPrintRun = (
  database: Database,
  caller: SignedInCaller,
  id: string,
  includesWaiting = false,
) =>
  write(database, caller, async (writer) => {
    const { transaction } = writer;
    const notice = await writer.lock(meetingNotices, { id });
    const newOwners = (await planNewOwners(transaction, notice)).filter(hasAddress);
    await inBatches(newOwners, (batch) => transaction(NOTICE_LOTS).insert(batch));
    const entries = (await listUnreached(transaction, notice))
      .filter((entry) => includesWaiting || !isMailWaiting(entry))
      .filter(hasAddress);
    if (entries.length === 0) return notice;
    if (await isOutdated(transaction, notice)) throw new ApiError(409, OUTDATED);

    const runs = notice.printing?.runs ?? [];
    await transaction.raw(
      `update ${NOTICE_LOTS} entry set run = ?, address = given.address
        from unnest(?::text[], ?::text[]) as given (id, address) where entry.id = given.id`,
      [runs.length + 1, entries.map((entry) => entry.id), entries.map(({ address }) => address)],
    );
    const run = {
      preparedAt: new Date().toISOString(),
      preparedBy: fullName(caller.actor),
      letters: groupHouseholds(entries).length,
      mailed: null,
    };
    return writer.update(meetingNotices, { where: { id }, set: { printing: { runs: [...runs, run] } } });
  });

function toLetterText({ posting }: NoticeRow, siteUrl: string): LetterText {
  const { kind, lead, meeting, documents, subject } = posting;
  const { description, format } = meeting;
  const names = documents.map(({ name }) => name).join(', ');
  return {
    title: noticeKinds[kind],
    lead,
    facts: `${meeting.title}\n${formatFacts(meeting)}`,
    description: format ? { blocks: parseMarkdown(description), photos: new Map(), siteUrl } : description,
    agenda: listAgendaItems({ agendaItems: meeting.agenda }),
    // Nobody could type the meeting's own address from paper.
    parts: [
      ['On the website', [names && `Documents: ${names}`, `${siteUrl}/calendar`].filter(Boolean).join('\n')],
    ],
    footer: subject,
    qrCaption: DOOR_CODE_CAPTION,
  };
}

export async function loadPrintRun(database: Database, notice: NoticeRow, run: number, siteUrl: string) {
  const entries = await selectLotEntries(database, notice).where({ run });
  if (entries.length === 0) throw new ApiError(404, 'These letters have not been prepared');
  return {
    text: toLetterText(notice, siteUrl),
    date: formatDate(notice.givenAt),
    letters: groupHouseholds(entries.filter(hasAddress)).map((household) => ({
      to: formatAddressBlock(household),
      reference: `For ${formatLots(household)}`,
      qrCode:
        notice.posting.kind === 'cancellation'
          ? undefined
          : siteUrl + doorScanPath(household.map(({ lotId }) => lotId)),
    })),
  };
}
