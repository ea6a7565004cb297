import { groupBy, inBatches, type Database } from '@cairn/runtime';
import { THE_SITE } from '../../core';
import { activeDeletions } from '../series/deletions.store';
import { events, visibleEvents, type EventRow } from '../events/events.store';
import { UID_SUFFIX } from '../export/calendar-file';
import { eventSeries, type SeriesRow } from '../series/series.store';
import type { FileSeries } from './read-file';

type Identity = Pick<EventRow, 'title' | 'location' | 'eventDate'>;

const fold = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
const toKey = ({ title, eventDate }: Identity) => `${eventDate} ${fold(title)}`;
const isSamePlace = (one: Identity, other: Identity) =>
  !one.location || !other.location || fold(one.location) === fold(other.location);

/**
 * Returns a function that finds a new event's first date that is already on the calendar. Series in `known` came
 * from the same file and never count as duplicates.
 */
export async function loadDuplicates(database: Database, added: FileSeries[], known: SeriesRow[]) {
  const knownIds = new Set(known.map(({ id }) => id));
  const starts = new Set(added.flatMap(({ occurrences }) => occurrences.map(({ eventDate }) => eventDate)));
  const existing: Identity[] = [];
  await inBatches([...starts], async (batch) => {
    const rows = await visibleEvents(database, THE_SITE)
      .where({ status: 'confirmed' })
      .whereRaw('"eventDate" = any(?)', [batch])
      .select<EventRow[]>('title', 'location', 'eventDate', 'seriesId');
    for (const row of rows) if (!knownIds.has(row.seriesId)) existing.push(row);
  });
  const byKey = groupBy(existing, toKey);
  return ({ occurrences }: FileSeries) =>
    occurrences.find((date) => byKey.get(toKey(date))?.some((rival) => isSamePlace(rival, date)));
}

/** The UIDs of those that the board has deleted, whether they were imported earlier or exported by this site. */
export async function findDeletedUids(database: Database, added: FileSeries[]) {
  const uids = added.map(({ uid }) => uid);
  const imported = await activeDeletions(database)
    .join({ series: eventSeries.name }, 'series.id', 'date.seriesId')
    .whereRaw('"sourceUid" = any(?)', [uids])
    .pluck<string[]>('sourceUid');
  const ownIds = uids
    .filter((uid) => uid.endsWith(UID_SUFFIX))
    .map((uid) => uid.slice(0, -UID_SUFFIX.length));
  const exported = await database(events.name).whereRaw('id = any(?)', [ownIds]).pluck<string[]>('id');
  return new Set([...imported, ...exported.map((id) => id + UID_SUFFIX)]);
}
