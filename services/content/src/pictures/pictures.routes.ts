import { picturePathOf } from '@cairn/contracts';
import type { Handlers, Runtime } from '@cairn/runtime';
import { boardMembers } from '../board/board.store';

type PictureRoutes = 'GET /internal/board-pictures' | 'GET /internal/board-pictures/:key';

export function pictureHandlers({ database }: Runtime): Handlers<PictureRoutes> {
  return {
    // A member in the bin can come back, so theirs counts too.
    'GET /internal/board-pictures': () =>
      database(boardMembers.name).whereNotNull('profileImageUrl').pluck<string[]>('profileImageUrl'),

    async 'GET /internal/board-pictures/:key'({ params }) {
      const deletions = await database(boardMembers.name)
        .where({ profileImageUrl: picturePathOf(params.key) })
        .pluck<(string | null)[]>('deletedAt');
      return { isInBin: deletions.length > 0 && deletions.every(Boolean) };
    },
  };
}
