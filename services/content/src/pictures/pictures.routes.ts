import type { Handlers, Runtime } from '@cairn/runtime';
import { boardMembers } from '../board/board.store';

export function pictureHandlers({ database }: Runtime): Handlers<'GET /internal/board-pictures'> {
  return {
    // A member in the bin can come back, so theirs counts too.
    'GET /internal/board-pictures': () =>
      database(boardMembers.name).whereNotNull('profileImageUrl').pluck<string[]>('profileImageUrl'),
  };
}
