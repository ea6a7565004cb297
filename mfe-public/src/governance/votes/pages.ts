export { CodePage } from './CodePage';
export { loadVotePage, VotePage } from './VotePage';
export { findVote, vote } from './votes.actions';
