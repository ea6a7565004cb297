import type { QueryKey } from '@tanstack/react-query';
import type { HydrationState } from 'react-router-dom';

export const PAGE_DATA_ID = 'page-data';

/** What the server rendered a page from. It travels as a JSON block, which the browser never runs. */
export interface PageData {
  queries: [QueryKey, unknown][];
  actionData: HydrationState['actionData'];
  version: string;
  hasFirstStyles?: boolean;
  /** The association's zone as the server describes it, for the browser to compare with its own idea. */
  zoneLabel: string;
}
