import type { Api, ExportedList, ExportedRecord, Markup, Page, Paging, RecordKind } from '@cairn/contracts';
import type { Database } from '@cairn/runtime';

/** `api` asks as a visitor would, so nothing that is hidden can get in. */
interface Sources {
  api: Api;
  database: Database;
}

interface ExportDefinition<Item, Details> {
  /** Its place among the sections and the tables. */
  order: number;
  /** Names its JSON and CSV files, whose rows are the items with their details. */
  table: string;
  /** The page that lists its entries. Links on the site to `address` lead there. */
  section?: {
    title: string;
    address?: string;
    isByYear?: true;
    /** In place of its entries alone. */
    contents?: (sources: Sources) => Promise<Markup>;
  };
  frontPage?: Markup;
  list: (query: Paging, sources: Sources) => Promise<Page<Item>>;
  /** What takes a further call for each item. */
  getDetails?: (item: Item, sources: Sources) => Promise<Details>;
  /** Any `tables` here replace or join the kind's own. */
  present: (item: Item & Details) => Partial<ExportedRecord>;
}

export interface KindExport {
  order: number;
  describe: (kind: RecordKind, sources: Sources) => Promise<ExportedList>;
  read: (offset: number, sources: Sources) => Promise<Page<ExportedRecord>>;
}

/** Small enough that no one call is long. */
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
