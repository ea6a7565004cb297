import { shorten, voteEntryKinds, voteStates, type Question } from '@cairn/contracts';
import { type DateDependent } from '../../calendar';
import {
  choiceField,
  dateField,
  dateTimeField,
  defineKind,
  defineUnversionedKind,
  flagField,
} from '../../core';
import { proxies } from './proxies/proxy-states';
import { OWNERS, ROLL } from './roll/roll';
import { allVotes, voteEntries, votes } from './roll/votes.table';

/** A vote is a record, so it has no `save`. Candidates' names are left out of redaction, since ballots hold them. */
export const voteKind = defineKind({
  table: votes,
  names: ['Vote', 'Votes'],
  title: (row) => row.title,
  visibleTo: (database, { audience = 'public' }) =>
    allVotes(database).whereRaw(audience === 'public' ? 'false' : `state <> 'draft'`),
  fields: {
    title: 'Title',
    description: 'Description',
    state: choiceField('State', voteStates),
    closesAt: dateTimeField('Closes'),
    recordOn: dateField('Record date'),
    secret: flagField('Secret'),
    quorum: { label: 'Quorum', format: String },
    questions: {
      label: 'Questions',
      format: (questions: Question[]) => questions.map(({ text }) => text).join('\n'),
    },
    paperCount: { label: 'Count of the envelopes', format: () => 'Entered' },
  },
  text: {
    keys: ['text', 'statement', 'reason', 'sealedBy', 'address', 'excludedBecause', 'ownerName'],
    copies: { [ROLL]: '"voteId"', [OWNERS]: '"voteId"' },
  },
  search: {
    type: 'page',
    index: 'vote',
    title: `case r.state when 'open' then 'Vote: ' when 'cancelled' then 'Cancelled vote: ' else 'Closed vote: ' end || r.title`,
    date: 'r."closesAt"',
    address: '/votes/:id',
    visibility: `'owners'`,
  },
});

export const voteEntryKind = defineKind({
  table: voteEntries,
  names: ['Entry on a vote', 'Entries on votes'],
  title: (row) => shorten(row.text, 80),
  fields: { kind: choiceField('Kind', voteEntryKinds), text: 'Text' },
  text: { keys: ['authorName'] },
  parents: { voteId: votes },
});

export const proxyKind = defineUnversionedKind({
  table: proxies,
  names: ['Proxy', 'Proxies'],
  title: (row) => row.holderName,
  text: { keys: ['holderName'] },
});

export const voteDateDependent: DateDependent = {
  table: votes,
  savedAt: 'updatedAt',
  reason: 'It has a vote.',
};
