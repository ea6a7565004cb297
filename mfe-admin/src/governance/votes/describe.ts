import {
  ballotWays,
  coOwnerRules,
  formatDate,
  formatEventDays,
  toLocalDate,
  formatClosing,
  formatList,
  type RollLot,
  type Turnout,
  type Vote,
} from '@cairn/contracts';

export const describeMeeting = ({ meeting, eventId }: Vote) =>
  meeting
    ? `${meeting.title}, ${formatEventDays({ ...meeting, endDate: null })}`
    : eventId
      ? 'Its meeting is hidden or deleted'
      : 'Without a meeting';

export function describeShortfall({ quorum, quorumMet, lotsNeeded }: Turnout) {
  if (!quorum) return 'It needs no quorum.';
  if (quorumMet) return 'It has its quorum.';
  return `It needs at least ${lotsNeeded === 1 ? '1 more lot' : `${lotsNeeded} more lots`} for a quorum.`;
}

function describeProxies({ allowsProxies, eventId, proxyMonths, mostProxies }: Vote) {
  if (!allowsProxies || !eventId) return 'None';
  const limit = mostProxies ? `, and one person may hold ${mostProxies}` : '';
  return `Each lasts ${proxyMonths === 1 ? 'a month' : `${proxyMonths} months`}${limit}`;
}

export const listSettings = (vote: Vote) => ({
  Meeting: describeMeeting(vote),
  'Voting online ends': !vote.closedAt && formatClosing(vote.closesAt),
  Ballots: vote.secret
    ? 'Secret'
    : `Not secret. ${vote.allowsReplacing ? 'An owner may replace theirs' : 'The first one counts'}`,
  Quorum: vote.quorum
    ? `${vote.quorum} of all votes${vote.exclusions.length > 0 ? `, ${vote.countsExcluded ? 'with' : 'without'} the excluded lots` : ''}`
    : 'None',
  'Record date': vote.followsSales
    ? 'None: a vote passes to the buyer'
    : vote.recordOn
      ? formatDate(vote.recordOn)
      : 'The day that it opens',
  Proxies: describeProxies(vote),
  'Co-owners who disagree': coOwnerRules[vote.coOwnerRule],
});

export const describeOwners = ({ owners }: RollLot) =>
  formatList(owners.map(({ name }) => name)) || 'No owner on record';

/** The register has been corrected since the roll was frozen, for a lot that may vote. */
export const hasOtherOwners = (lot: RollLot): lot is RollLot & { registerOwners: string[] } =>
  lot.registerOwners !== null && lot.excludedBecause === null;

/** Empty for a lot that has done nothing yet. */
export function describeStanding({ excludedBecause, way, isEnvelope, presence, proxy }: RollLot) {
  if (excludedBecause !== null) return `Excluded: ${excludedBecause}`;
  if (way) return `Voted ${ballotWays[way].toLowerCase()}${isEnvelope ? ', in an envelope' : ''}`;
  if (presence === 'person') return 'Present, and has not voted';
  if (!proxy) return '';
  if (proxy.state === 'disputed') return 'Its proxies are disputed';
  return `Proxy held by ${proxy.holderName}, who ${proxy.isHolderPresent ? 'has' : 'has not'} checked in`;
}

/** The day of its meeting, unless the vote was closed before then. */
export const getVoteDay = ({ meeting, closedAt, closesAt }: Vote) =>
  toLocalDate(Math.min(Date.parse(closedAt ?? closesAt), meeting ? Date.parse(meeting.eventDate) : Infinity));
