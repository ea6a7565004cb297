import { formatRequestNumber, REQUESTS_PAGE } from '@cairn/contracts';
import { defineKind, defineUnversionedKind } from '../../core';
import { knownProblems, visibleProblems } from './known-problems';
import { ATTACHMENTS, messages } from './messages.table';
import { requests } from './requests.table';

export const requestKind = defineUnversionedKind({
  table: requests,
  names: ['Request', 'Requests'],
  title: formatRequestNumber,
  // The last two are the decision's.
  text: { keys: ['name', 'phone', 'location', 'topic', 'title', 'text'] },
});

export const messageKind = defineUnversionedKind({
  table: messages,
  names: ['Message', 'Messages'],
  title: (row) => row.subject ?? `From ${row.senderName || 'the website'}`,
  text: {
    keys: ['senderName', 'memberName', 'subject', 'message', 'fileName'],
    copies: { [ATTACHMENTS]: '"messageId"' },
  },
  sitemap: { pages: ['/contact'] },
});

export const knownProblemKind = defineKind({
  table: knownProblems,
  names: ['Known problem', 'Known problems'],
  title: (row) => row.title,
  visibleTo: visibleProblems,
  fields: { title: 'Title', description: 'Description' },
  search: {
    type: 'page',
    index: 'known-problem',
    title: `'Known problem: ' || r.title`,
    date: 'r."updatedAt"',
    address: `${REQUESTS_PAGE}?problem=:id`,
  },
});
