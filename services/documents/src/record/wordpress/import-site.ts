import { setImmediate as nextTurn } from 'node:timers/promises';
import { formatTimeZoneName, formatList, type WordpressReport } from '@cairn/contracts';
import { pluralize } from '@cairn/runtime';
import type { Source } from '../../core/files/source';
import { createDestination, type Files, type Records } from './destination';
import type { Item } from './export/item';
import { readExport, type ExportFile } from './export/read-export';
import { createMedia, type Owner } from './media';
import { convertPost } from './posts';
import { createAddressBook } from './site/addresses';
import { isFile, type Entry, type FileEntry } from './site/entries';
import { readSite, type OldSite } from './site/read-site';
import { indexUploads } from './site/uploads';
import { parseUrl } from './site/urls';

export interface SiteImport {
  file: ExportFile;
  uploads?: Source[];
  records: Records;
  files: Files;
  dryRun: boolean;
  /** An interrupted import that this one continues. */
  importId?: string | null;
  onProgress: (percent: number) => unknown;
}

const getRank = ({ standing }: Entry) => (standing === 'public' ? 0 : standing === 'scheduled' ? 1 : 2);

function startReport(
  { title, url, skipped, ...site }: OldSite,
  { dryRun, importId = null }: SiteImport,
): WordpressReport {
  const zones = formatList(site.otherZones);
  const notes = zones
    ? [
        `Some events are in ${zones}, and this site is on ${formatTimeZoneName()}, so their clock times differ here. If the site’s time zone is wrong, correct it in Site Settings, and then import.`,
      ]
    : [];
  const others = [...site.otherTypes].map(([type, count]) => ({
    title: `${pluralize(count, 'item')} of the type “${type}”`,
    reason: 'This type belongs to a plugin or a theme.',
  }));
  if (site.comments > 0)
    others.push({ title: pluralize(site.comments, 'comment'), reason: 'This site has no comments.' });
  const added = { announcements: 0, pages: 0, events: 0, documents: 0, photos: 0 };
  const lists = {
    changes: [],
    unpublished: [],
    unlinked: [],
    missingFiles: [],
    notConverted: [],
    kept: [],
    skipped: [...others, ...skipped],
  };
  return { dryRun, importId, site: { title, url }, added, updated: 0, unchanged: 0, notes, ...lists };
}

/** Imports an export, or says what that would do. It reads only the file and the uploads that it is given. */
export async function importSite(options: SiteImport) {
  const { file, uploads = [], records, files, onProgress } = options;
  const site = await readSite(file);
  const report = startReport(site, options);
  const book = createAddressBook(site);
  const destination = createDestination(records, report);
  const media = createMedia({ book, destination, files, findUpload: indexUploads(uploads), report });

  const entries = [...site.entries.values()].sort((one, other) => getRank(one) - getRank(other));
  // Pages are asked about together, since they share out their addresses.
  await destination.locate(entries.filter(({ kind }) => kind === 'page'));
  await destination.locate(entries.filter(({ kind }) => kind !== 'page'));

  const waiting = new Set(entries);
  async function finish(entry: Entry) {
    waiting.delete(entry);
    await destination.flushIfFull();
    await onProgress(Math.floor(100 * (1 - waiting.size / entries.length)));
    await nextTurn();
  }

  const shownPhotos = new Set<Entry>();
  async function addPost(item: Item, entry: Entry) {
    const { fields, title, problems, photos } = await convertPost(item, entry, {
      site,
      book,
      destination,
      media,
    });
    for (const photo of photos) shownPhotos.add(photo);
    entry.title = title;
    if (destination.add(entry, fields)) {
      if (problems.size > 0)
        report.notConverted.push(structuredClone({ title, reason: [...problems].join('\n') }));
      const becomes =
        item.type === 'tribe_events'
          ? ' The calendar has no drafts, so it becomes a draft announcement.'
          : '';
      if (typeof entry.standing === 'object')
        report.unpublished.push({ title, reason: `In WordPress it was ${entry.standing.hidden}.${becomes}` });
    }
    await finish(entry);
  }

  // One reading for each rank, so that a file is as public as the most public text that links to it.
  for (const rank of new Set(entries.filter((entry) => !isFile(entry)).map(getRank))) {
    const menuPages = new Map<string, [Item, Entry]>();
    for await (const [item] of readExport(file)) {
      const entry = site.entries.get(item.id);
      if (!entry || isFile(entry) || getRank(entry) !== rank || !waiting.has(entry)) continue;
      if (site.menu.includes(entry.id)) menuPages.set(entry.id, [item, entry]);
      else await addPost(item, entry);
    }
    // Pages take their places in the menu in the order that they are saved.
    for (const id of menuPages.size > 0 ? site.menu : [])
      await addPost(...(menuPages.get(id) as [Item, Entry]));
  }

  const mentioned = new Set(
    [...site.hiddenMentions].flatMap((address) => parseUrl(address, site.url) ?? []).map(book.find),
  );
  /** For a file that no imported text links to. If its post is in the trash or unknown, it may be private. */
  function findOwner(entry: FileEntry): Owner {
    const parent = site.entries.get(entry.parentId);
    if (mentioned.has(entry) || (Number(entry.parentId) > 0 && (!parent || isFile(parent))))
      return { standing: { hidden: 'unknown' } };
    return parent ?? { standing: 'public' };
  }
  for (const entry of entries.filter(isFile)) {
    if (entry.kind === 'document') await media.add(entry, findOwner(entry));
    else if (!shownPhotos.has(entry) && !media.has(entry))
      report.skipped.push({ title: entry.file.path, reason: 'No post or page shows this photo.' });
    await finish(entry);
  }
  await destination.flush(book.listSiteRedirects());
  return report;
}
