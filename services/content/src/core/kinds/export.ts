import type { Api, ExportedList, ExportedRecord, Markup, Page, Paging, RecordKind } from '@cairn/contracts';
import type { Database } from '@cairn/runtime';

/** `api` calls as an anonymous visitor, so private data cannot be exported. */
interface Sources {
  api: Api;
  database: Database;
}

interface ExportDefinition<Item, Details> {
  /** The sort order of its section and table. */
  order: number;
  /** Names its JSON and CSV files, whose rows are the items with their details. */
  table: string;
  /** The page that lists its entries. Links on the site to `address` lead there. */
  section?: {
    title: string;
    address?: string;
    isByYear?: true;
    /** Overrides the default, which is a list of its entries. */
    contents?: (sources: Sources) => Promise<Markup>;
  };
  frontPage?: Markup;
  list: (query: Paging, sources: Sources) => Promise<Page<Item>>;
  /** Loads data that needs a separate call per item. */
  getDetails?: (item: Item, sources: Sources) => Promise<Details>;
  /** Any `tables` that it returns override or add to the kind's own. */
  present: (item: Item & Details) => Partial<ExportedRecord>;
}

export interface KindExport {
  order: number;
  describe: (kind: RecordKind, sources: Sources) => Promise<ExportedList>;
  read: (offset: number, sources: Sources) => Promise<Page<ExportedRecord>>;
}

/** Small enough to keep each call short. */
const BATCH = { plain: 200, withDetails: 20 };

/** How a kind appears in the record export, which the documents service puts together. */
export function defineExport<Item extends object, Details extends object = object>(
  definition: ExportDefinition<Item, Details>,
): KindExport {
  const { order, table, section, frontPage, list, getDetails, present } = definition;
  return {
    order,

    describe: async (kind, sources) => ({
      kind,
      frontPage,
      section: section && {
        title: section.title,
        address: section.address,
        contents: (await section.contents?.(sources)) ?? { entries: kind, isByYear: section.isByYear },
      },
    }),

    async read(offset, sources) {
      const page = await list({ offset, limit: getDetails ? BATCH.withDetails : BATCH.plain }, sources);
      const items: ExportedRecord[] = [];
      // One at a time, so that residents' requests are not crowded out.
      for (const listed of page.items) {
        const item = { ...listed, ...(await getDetails?.(listed, sources)) } as Item & Details;
        const { tables, ...shown } = present(item);
        items.push({ ...shown, tables: { [table]: [item], ...tables } });
      }
      return { items, total: page.total };
    },
  };
}
