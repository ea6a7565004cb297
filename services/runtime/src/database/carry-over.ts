import type { Database } from './database';
import type { Writer } from './write';

/**
 * What a restore must not undo. It reads the site that is about to be replaced, and answers the step that
 * changes the restored one, in the same transaction. That step answers lines for the operator.
 */
export type CarryOver = (replaced: Database) => Promise<(writer: Writer) => Promise<string[]>>;
