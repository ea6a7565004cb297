import type { AlertHeadline } from '@cairn/contracts';
import { apiQuery, useApiQuery } from '@cairn/ui';
import { useQueryClient, type QueryClient } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { saveStatusOffline } from '../offline/keep-status';

const MOST_SHOWN = 2;
const CHECK_MS = 30_000;
/** The saved status page is renewed this often even when no alert changes, so that its age stays small. */
const RENEW_MS = 300_000;

export const alertsQuery = apiQuery(['alerts'], (api) =>
  api('GET /api/alerts', { query: { limit: MOST_SHOWN } }),
);

/**
 * Not through `api`, which in an outage would reload the page. With no cookie the gateway responds from memory, mostly
 * with a 304, and an idle tab does not extend a session.
 */
async function check(queries: QueryClient) {
  const response = await fetch(`/api/alerts?limit=${MOST_SHOWN}`, { credentials: 'omit' });
  if (!response.ok || response.headers.has('X-Cairn-Stale')) return;
  const items = (await response.json()) as AlertHeadline[];
  const total = Number(response.headers.get('X-Total-Count'));

  const before = queries.getQueryData(alertsQuery.queryKey);
  queries.setQueryData(alertsQuery.queryKey, { items, total });
  // Equal data keeps its identity. Changed data may affect the page under the banner too.
  if (queries.getQueryData(alertsQuery.queryKey) === before) return;
  await queries.invalidateQueries({ queryKey: ['announcements'] });
}

/** The current alerts. Polled while the tab is visible, and saved on the device for offline use. */
export function useAlerts() {
  const queries = useQueryClient();
  const { data, dataUpdatedAt } = useApiQuery({ ...alertsQuery, staleTime: Infinity });
  const [isCutOff, setIsCutOff] = useState(false);

  useEffect(() => {
    // Without the service worker there is no saved page to offer.
    const cutOff = () =>
      setIsCutOff('serviceWorker' in navigator && navigator.serviceWorker.controller !== null);
    function checkNow() {
      if (!navigator.onLine) cutOff();
      else if (!document.hidden) check(queries).then(() => setIsCutOff(false), cutOff);
    }
    const timer = setInterval(checkNow, CHECK_MS);
    addEventListener('online', checkNow);
    addEventListener('offline', checkNow);
    document.addEventListener('visibilitychange', checkNow);
    return () => {
      clearInterval(timer);
      removeEventListener('online', checkNow);
      removeEventListener('offline', checkNow);
      document.removeEventListener('visibilitychange', checkNow);
    };
  }, [queries]);

  const period = Math.floor(dataUpdatedAt / RENEW_MS);
  useEffect(() => saveStatusOffline(), [data, period]);

  return { items: [], total: 0, ...data, isCutOff };
}
