import type { Api } from '@cairn/contracts';
import type { ApiQuery, PageReader } from '@cairn/ui';
import { hashKey, type QueryKey } from '@tanstack/react-query';
import type { PageData } from './page-data';

/** Runs one page's queries. `known` holds results that need no request. */
export function createPageReader(api: Api, known: PageData['queries']) {
  const answers = new Map(known.map(([key, data]) => [hashKey(key), Promise.resolve(data)]));
  const loaded = new Map<string, unknown>();
  const keys = new Map<string, QueryKey>();

  function fetchOnce(query: ApiQuery, hash = hashKey(query.queryKey)) {
    const answer = answers.get(hash) ?? query.read(api);
    answers.set(hash, answer);
    return answer;
  }

  async function read<Data>(query: ApiQuery<Data>) {
    const hash = hashKey(query.queryKey);
    const data = await fetchOnce(query, hash);
    loaded.set(hash, data);
    keys.set(hash, query.queryKey);
    return data as Data;
  }

  const readRecord: PageReader['readRecord'] = async (id, recordQuery, partQueries) => {
    const parts = Promise.allSettled(partQueries(id).map((part) => fetchOnce(part)));
    const [record] = await Promise.all([read(recordQuery(id)), parts]);
    if (record) await Promise.all(partQueries(record.id).map(read));
    return record;
  };

  // Sorted, so that a page's bytes and ETag do not depend on which query finished first.
  const listQueries = (): PageData['queries'] =>
    [...keys].sort(([a], [b]) => (a < b ? -1 : 1)).map(([hash, key]) => [key, loaded.get(hash)]);

  return { read, readRecord, loaded, listQueries };
}
