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

interface Edition {
  /** The event type, or 'all'. */
  key: string;
  type?: EventType;
  name: string;
  /** The cache key: it changes whenever the file's contents would. */
  stamp: string;
}

/** The files behind /calendar.ics, stored gzipped. */
export function createFeeds({ config, database }: Runtime) {
  const underWay = new Map<string, Promise<Buffer>>();
  const oneAtATime = pLimit(1);

  async function getEdition(type?: EventType): Promise<Edition> {
    const [{ version }] = (await database('content.calendar').select('version')) as [{ version: number }];
    const settings = await getSettings(database);
    const name = type ? `${settings.name}: ${eventTypes[type]}` : settings.name;
    const stamp = createHash('sha1').update([version, name, config.publicUrl].join('\n')).digest('base64url');
    return { key: type ?? 'all', type, name, stamp };
  }

  // The events are read after the stamp, so a file can be newer than its stamp, and never older.
  async function build({ key, type, name, stamp }: Edition) {
    const { items } = await createEventStore(database).list({ type });
    const file = await promisify(gzip)(await writeCalendarFile(items, config.publicUrl, name));
    await database(FEEDS).insert({ key, stamp, file }).onConflict('key').merge();
    return file;
  }

  function buildOnce(edition: Edition) {
    const building =
      underWay.get(edition.stamp) ?? build(edition).finally(() => underWay.delete(edition.stamp));
    underWay.set(edition.stamp, building);
    return building;
  }

  const stored = ({ key, stamp }: Edition, column: 'key' | 'file') =>
    database(FEEDS).where({ key, stamp }).first<{ file: Buffer } | undefined>(column);

  async function buildMissing() {
    for (const type of [undefined, ...(Object.keys(eventTypes) as EventType[])]) {
      const edition = await getEdition(type);
      if (!(await stored(edition, 'key'))) await buildOnce(edition);
    }
  }

  return {
    getEdition,

    /** Returns the file that a worker stored, or builds it now. */
    getFile: async (edition: Edition) => (await stored(edition, 'file'))?.file ?? buildOnce(edition),

    /** Runs one at a time, so after a burst of changes only the first job has anything to build. */
    buildAll: () => oneAtATime(buildMissing),
  };
}
