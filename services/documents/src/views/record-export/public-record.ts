import { toLocalDate, type Api, type ExportedRecord } from '@cairn/contracts';

async function readRecords(api: Api, kind: string) {
  const records: ExportedRecord[] = [];
  for (;;) {
    const { items, total } = await api('GET /internal/public-record/:kind', {
      params: { kind },
      query: { offset: records.length },
    });
    records.push(...items);
    if (items.length === 0 || records.length >= total) return records;
  }
}

/** All that a visitor may see, as content describes it. `files` has those whose bytes are stored, by key. */
export async function readPublicRecord(api: Api, sizeOf: (key: string) => Promise<number | undefined>) {
  const madeOn = toLocalDate(Date.now());
  const settings = await api('GET /api/settings');
  const lists = [];
  const files = new Map<string, NonNullable<ExportedRecord['file']>>();
  // One at a time, so that residents' requests are not crowded out.
  for (const list of await api('GET /internal/public-record')) {
    const records = await readRecords(api, list.kind);
    lists.push({ ...list, records });
    for (const { file } of records)
      if (file && (await sizeOf(file.key)) !== undefined) files.set(file.key, file);
  }
  return { madeOn, settings, lists, files };
}

export type PublicRecord = Awaited<ReturnType<typeof readPublicRecord>>;
