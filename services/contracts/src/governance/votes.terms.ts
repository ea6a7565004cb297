export const voteStates = {
  draft: 'Draft',
  open: 'Open',
  closed: 'Being counted',
  sealed: 'Sealed',
  cancelled: 'Cancelled',
};
export type VoteState = keyof typeof voteStates;

/** What a threshold is a share of. */
export const voteBases = {
  cast: 'votes cast',
  present: 'votes present',
  all: 'votes in all',
  quorum: 'votes that make a quorum',
};

export const voteChoices = { yes: 'Yes', no: 'No', abstain: 'Abstain' };
/** The same answers, for a question that stands unless it is rejected. */
export const rejectionChoices = { yes: 'Accept', no: 'Reject', abstain: 'Abstain' };

export const voteOutcomes = {
  passed: 'Passed',
  failed: 'Failed',
  elected: 'Elected',
  tied: 'Tied',
  'no-quorum': 'No quorum',
};

export const ballotWays = { online: 'Online', paper: 'On paper', proxy: 'By proxy' };

export const coOwnerRules = {
  interest: 'A majority by share of ownership',
  head: 'A majority of the co-owners',
  unanimous: 'All must agree',
};

export const proxyKinds = {
  general: 'General: the holder votes as they see fit',
  directed: 'Directed: the holder votes as the owner says',
  quorum: 'For quorum only: the holder does not vote',
};

export const proxyStates = {
  valid: 'Stands',
  disputed: 'For the chair: another has the same date',
  replaced: 'Replaced by a later one',
  revoked: 'Revoked',
  voted: 'Ended: the owner voted',
  sold: 'Ended: the lot was sold',
  expired: 'Too old',
  overruled: 'Set aside by the chair',
};
export type ProxyState = keyof typeof proxyStates;

export const voteEntryKinds = {
  ruling: 'Ruling of the chair',
  adjournment: 'Adjournment',
  correction: 'Correction by the tellers',
  recount: 'Recount of the envelopes',
  cancellation: 'Cancellation',
  amendment: 'Amendment',
};

export const VOTE_MAILING = 'vote';
/** Where the code on a paper ballot is typed. */
export const VOTE_CODE_PAGE = '/vote';

export const votePath = (id: string, token?: string | null) =>
  `/votes/${id}${token ? `?token=${encodeURIComponent(token)}` : ''}`;

/** Short, so that the QR code stays coarse enough for an old phone's camera. */
export const toLotMark = (lotId: string) => lotId.slice(0, 8);
const MOST_MARKS = 4;

/** What the QR code on a notice or a ballot opens. It names no vote, since notice may go out before there is one. */
export const doorScanPath = (lotIds: string[]) =>
  `/admin/door?lots=${[...new Set(lotIds)].slice(0, MOST_MARKS).map(toLotMark).join('.')}`;
