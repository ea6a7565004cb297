import { getPicturePath } from '@cairn/contracts';
import type { Handlers, Query, Runtime } from '@cairn/runtime';
import { listPictureColumns, selectVisible, seesDrafts, type Kind } from '../../core';

type PictureRoutes =
  | 'GET /internal/board-pictures'
  | 'GET /internal/board-pictures/:key'
  | 'GET /internal/photos/:key'
  | 'POST /internal/photos/unused';

export function pictureHandlers({ database }: Runtime, kinds: Kind[]): Handlers<PictureRoutes> {
  /** A record in the Trash can come back, so its pictures count too. */
  function selectPictures() {
    const parts = kinds.flatMap((kind) =>
      listPictureColumns(kind).map((column) =>
        database(kind.table.name).select({ path: column }, 'deletedAt'),
      ),
    );
    return database.from(database.unionAll(parts).as('pictures')).whereNotNull('path');
  }

  /** The rows whose Markdown has any of these photos. An index answers this. */
  function selectWithPhotos(selectRows: (kind: Kind) => Query, keys: string[]) {
    const parts = kinds.flatMap((kind) => {
      if (!kind.formatted || !kind.visibleTo) return [];
      const photos = database.raw('content.list_photos(??)', [kind.formatted]);
      return [
        selectRows(kind)
          .select({ photos })
          .whereRaw(`format = 'markdown' and ? && ?::text[]`, [photos, keys]),
      ];
    });
    return database.from(database.unionAll(parts, true).as('texts'));
  }

  return {
    async 'GET /internal/photos/:key'({ caller, params }) {
      const shown = selectWithPhotos((kind) => selectVisible(database, kinds, kind, caller), [params.key]);
      const exists = async (rows: Query) => Boolean(await rows.first(database.raw('true')));
      if (await exists(shown)) return { isShown: true };
      // An editor sees a new photo before any record has it.
      const anywhere = selectWithPhotos(({ table }) => database(table.name), [params.key]);
      return { isShown: seesDrafts(caller) && !(await exists(anywhere)) };
    },

    async 'POST /internal/photos/unused'({ body: { keys } }) {
      async function without(candidates: string[], texts: Query) {
        const rows = await texts.distinct<{ key: string }[]>(database.raw('unnest(photos) as key'));
        const used = new Set(rows.map(({ key }) => key));
        return candidates.filter((key) => !used.has(key));
      }
      const left = await without(
        keys,
        selectWithPhotos(({ table }) => database(table.name), keys),
      );
      // History has no such index, so it is read only when it could matter.
      const versions = database('runtime.history').select({
        photos: database.raw('content.list_photos(concat(before, after))'),
      });
      return left.length > 0 ? without(left, database.from(versions.as('versions'))) : [];
    },

    'GET /internal/board-pictures': () => selectPictures().pluck<string[]>('path'),

    async 'GET /internal/board-pictures/:key'({ params }) {
      const deletions = await selectPictures()
        .where({ path: getPicturePath(params.key) })
        .pluck<(string | null)[]>('deletedAt');
      return { isInBin: deletions.length > 0 && deletions.every(Boolean) };
    },
  };
}
