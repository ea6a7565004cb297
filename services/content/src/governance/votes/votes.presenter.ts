import type { RollLot, Vote, VoteOutline, VoteProxy } from '@cairn/contracts';
import type { Database } from '@cairn/runtime';
import { findMeeting, type LoadedLot, type LoadedRoll } from './proxies/presence';
import { takesProxies } from './proxies/proxies.store';
import type { JudgedProxy } from './proxies/proxy-states';
import type { RollOwner } from './roll/roll';
import type { VoteRow } from './roll/votes.table';

export async function presentOutline(database: Database, row: VoteRow): Promise<VoteOutline> {
  const { id, title, description, state, closesAt, secret, quorum, recordOn, allowsReplacing, questions } =
    row;
  const event = await findMeeting(database, row);
  // The meeting may have been hidden from owners, or deleted, since the vote was opened.
  const isShown = event && !event.deletedAt && event.visibility !== 'board';
  return {
    ...{ id, title, description, state, closesAt, secret, quorum, recordOn, allowsReplacing, questions },
    allowsProxies: takesProxies(row),
    meeting: isShown
      ? {
          id: event.id,
          title: event.title,
          eventDate: event.eventDate,
          allDay: event.allDay,
          location: event.location,
        }
      : null,
  };
}

export async function presentVote(database: Database, row: VoteRow): Promise<Vote> {
  const {
    createdAt,
    updatedAt,
    eventId,
    followsSales,
    coOwnerRule,
    allowsProxies,
    proxyMonths,
    mostProxies,
  } = row;
  const { exclusions, countsExcluded, openedAt, closedAt, meetingNoteId } = row;
  return {
    ...(await presentOutline(database, row)),
    ...{ createdAt, updatedAt, eventId, followsSales, coOwnerRule, allowsProxies, proxyMonths, mostProxies },
    ...{ exclusions, countsExcluded, openedAt, closedAt, meetingNoteId },
  };
}

export function presentProxy(row: JudgedProxy, lot: LoadedLot, { present }: LoadedRoll): VoteProxy {
  const { id, lotId, holderName, holderKey, kind, datedOn, source, state } = row;
  return {
    id,
    lotId,
    lotNumber: lot.number,
    holderName,
    kind,
    datedOn,
    source,
    state,
    isHolderPresent: present.has(holderKey),
  };
}

export function presentRollLot(
  lot: LoadedLot,
  loaded: LoadedRoll,
  { state }: VoteRow,
  others?: RollOwner[],
): RollLot {
  const { lotId, number, address, weight, excludedBecause, votedAt, way, isEnvelope, presence } = lot;
  const proxy = lot.proxy ?? lot.proxies.find((one) => one.state === 'disputed');
  return {
    ...{ lotId, number, address, weight, excludedBecause, votedAt, way, isEnvelope, presence },
    owners: lot.owners.map(({ key, name }) => ({ key, name })),
    registerOwners: others?.map(({ name }) => name) ?? null,
    proxy: proxy ? presentProxy(proxy, lot, loaded) : null,
    answers: state === 'closed' || state === 'sealed' ? lot.answers : null,
  };
}
