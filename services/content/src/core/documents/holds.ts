import { badInput, holdReasons, type AttachedDocument, type Hold } from '@cairn/contracts';
import type { Database } from '@cairn/runtime';

export const REDACTED_WORDS = 'content.redacted_words';

/** A file with a hold is board-only, so every query of visibility obeys the hold without knowing of it. */
interface File {
  visibility: AttachedDocument['visibility'];
  hold?: Hold | null;
}

export const withHold = ({ visibility, hold }: File, reason: Hold['reason']) =>
  ({ visibility: 'board', hold: { reason, visibility: hold?.visibility ?? visibility } }) as const;

export function guardHold({ visibility, hold }: File) {
  if (!hold || visibility !== 'public') return;
  throw badInput({ isReleased: `This file is held back. ${holdReasons[hold.reason]}` });
}

/** Where words were redacted, a new file is likely to be the clean copy, and waits until it is checked. */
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
