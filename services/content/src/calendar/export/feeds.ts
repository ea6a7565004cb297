import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { eventTypes, type EventType } from '@cairn/contracts';
import type { Runtime } from '@cairn/runtime';
import pLimit from 'p-limit';
import { getSettings } from '../../core';
import { createEventStore } from '../events/events.store';
import { writeCalendarFile } from './calendar-file';

const FEEDS = 'content.calendar_feeds';

interface FeedVersion {
  /** The event type, or 'all'. */
  key: string;
  type?: EventType;
  name: string;
  /** The cache key: it changes whenever the file's contents would. */
  stamp: string;
}

/** The files behind /calendar.ics, stored gzipped. A calendar program cannot sign in, so they are public. */
export function createFeeds({ config, database }: Runtime) {
  const inFlight = new Map<string, Promise<Buffer>>();
  const oneAtATime = pLimit(1);

  async function getVersion(type?: EventType): Promise<FeedVersion> {
    const [{ version }] = (await database('content.calendar').select('version')) as [{ version: number }];
    const settings = await getSettings(database);
    const name = type ? `${settings.name}: ${eventTypes[type]}` : settings.name;
    const stamp = createHash('sha1').update([version, name, config.publicUrl].join('\n')).digest('base64url');
    return { key: type ?? 'all', type, name, stamp };
  }

  // The events are read after the stamp, so a file can be newer than its stamp, and never older.
  async function build({ key, type, name, stamp }: FeedVersion) {
    const { items } = await createEventStore(database, {}).list({ type });
    const file = await promisify(gzip)(await writeCalendarFile(items, config.publicUrl, name));
    await database(FEEDS).insert({ key, stamp, file }).onConflict('key').merge();
    return file;
  }

  function buildOnce(feed: FeedVersion) {
    const building = inFlight.get(feed.stamp) ?? build(feed).finally(() => inFlight.delete(feed.stamp));
    inFlight.set(feed.stamp, building);
    return building;
  }

  const stored = ({ key, stamp }: FeedVersion, column: 'key' | 'file') =>
    database(FEEDS).where({ key, stamp }).first<{ file: Buffer } | undefined>(column);

  async function buildMissing() {
    for (const type of [undefined, ...(Object.keys(eventTypes) as EventType[])]) {
      const feed = await getVersion(type);
      if (!(await stored(feed, 'key'))) await buildOnce(feed);
    }
  }

  return {
    getVersion,

    /** Returns the file that a worker stored, or builds it now. */
    getFile: async (feed: FeedVersion) => (await stored(feed, 'file'))?.file ?? buildOnce(feed),

    /** Runs one at a time, so after a burst of changes only the first job has anything to build. */
    buildAll: () => oneAtATime(buildMissing),
  };
}
