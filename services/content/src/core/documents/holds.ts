import { badInput, holdReasons, type AttachedDocument, type Hold } from '@cairn/contracts';
import type { Database } from '@cairn/runtime';

export const REDACTED_WORDS = 'content.redacted_words';

/** A held file is also board-only, so visibility queries need no separate check for holds. */
interface File {
  visibility: AttachedDocument['visibility'];
  hold?: Hold | null;
}

export const withHold = ({ visibility, hold }: File, reason: Hold['reason']) =>
  ({ visibility: 'board', hold: { reason, visibility: hold?.visibility ?? visibility } }) as const;

export function guardHold({ visibility, hold }: File) {
  if (!hold || visibility === 'board') return;
  throw badInput({ isReleased: `This file is held back. ${holdReasons[hold.reason]}` });
}

/** Holds a new file until it is checked, if its parent has had words redacted. */
export async function holdIfRedacted(
  database: Database,
  parentId: string,
  visibility: File['visibility'] = 'public',
) {
  const isRedacted: unknown = await database(REDACTED_WORDS)
    .whereRaw('? = any("parentIds")', [parentId])
    .first();
  return isRedacted ? withHold({ visibility }, 'checking') : {};
}
