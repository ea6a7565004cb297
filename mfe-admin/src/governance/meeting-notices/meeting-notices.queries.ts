import type { MeetingNotice, Paging } from '@cairn/contracts';
import { apiQuery } from '@cairn/ui';
import { keepPreviousData, queryOptions } from '@tanstack/react-query';

const POLL_MS = 2000;

/** Refetched on each visit, because it depends on today's date. */
export const dueQuery = queryOptions({
  ...apiQuery(['admin', 'notices-due'], (api) => api('GET /api/admin/notices-due')),
  staleTime: 0,
});

export const previewQuery = (id: string) =>
  queryOptions({
    ...apiQuery(['admin', 'events', id, 'notice'], (api) =>
      api('GET /api/admin/events/:id/notice', { params: { id } }),
    ),
    gcTime: 0,
  });

export const noticesQuery = (query: Paging) =>
  apiQuery(['admin', 'meeting-notices', query], (api) => api('GET /api/admin/meeting-notices', { query }));

/** Polled while any mail is waiting. */
export const noticeQuery = (id: string) =>
  queryOptions({
    ...apiQuery(['admin', 'meeting-notices', id], (api) =>
      api('GET /api/admin/meeting-notices/:id', { params: { id } }),
    ),
    staleTime: 0,
    refetchInterval: ({ state }) => (state.data?.outcomes.waiting ? POLL_MS : false),
  });

/** The list is long, so it is refetched only when the counts change. */
export const recipientsQuery = ({ id, outcomes, erased }: MeetingNotice) =>
  queryOptions({
    ...apiQuery(['admin', 'meeting-notices', id, 'recipients', outcomes, erased], async (api) => {
      const { items } = await api('GET /api/admin/meeting-notices/:id/recipients', { params: { id } });
      return items;
    }),
    gcTime: 0,
    placeholderData: keepPreviousData,
  });

export const labelsQuery = ({ id, outcomes }: MeetingNotice) =>
  queryOptions({
    ...apiQuery(['admin', 'meeting-notices', id, 'labels', outcomes], async (api) => {
      const { items } = await api('GET /api/admin/meeting-notices/:id/labels', { params: { id } });
      return items;
    }),
    gcTime: 0,
    placeholderData: keepPreviousData,
  });

export const noticeLotsQuery = ({ id, outcomes, updatedAt }: MeetingNotice) =>
  queryOptions({
    ...apiQuery(['admin', 'meeting-notices', id, 'lots', outcomes, updatedAt], async (api) => {
      const { items } = await api('GET /api/admin/meeting-notices/:id/lots', { params: { id } });
      return items;
    }),
    gcTime: 0,
    placeholderData: keepPreviousData,
  });

export const lettersQuery = ({ id, outcomes, updatedAt }: MeetingNotice) =>
  queryOptions({
    ...apiQuery(['admin', 'meeting-notices', id, 'letters', outcomes, updatedAt], (api) =>
      api('GET /api/admin/meeting-notices/:id/letters', { params: { id } }),
    ),
    gcTime: 0,
    placeholderData: keepPreviousData,
  });
