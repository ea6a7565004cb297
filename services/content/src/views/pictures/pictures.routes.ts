import { picturePathOf } from '@cairn/contracts';
import type { Handlers, Runtime } from '@cairn/runtime';
import { getSettings } from '../../core/settings/settings.store';
import { boardMembers } from '../../people/board/board.store';

type PictureRoutes = 'GET /internal/board-pictures' | 'GET /internal/board-pictures/:key';

export function pictureHandlers({ database }: Runtime): Handlers<PictureRoutes> {
  return {
    async 'GET /internal/board-pictures'() {
      const { logoUrl, heroImageUrl } = await getSettings(database);
      // A member in the bin can come back, so theirs counts too.
      const portraits = await database(boardMembers.name).pluck<(string | null)[]>('profileImageUrl');
      return [logoUrl, heroImageUrl, ...portraits].filter((path) => path !== null);
    },

    async 'GET /internal/board-pictures/:key'({ params }) {
      const deletions = await database(boardMembers.name)
        .where({ profileImageUrl: picturePathOf(params.key) })
        .pluck<(string | null)[]>('deletedAt');
      return { isInBin: deletions.length > 0 && deletions.every(Boolean) };
    },
  };
}
