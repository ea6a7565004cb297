import type { Database } from './database';
import type { Writer } from './write';

/**
 * Preserves what a restore must not undo. Reads the site being replaced and returns a step to run on the restored one,
 * in the same transaction. The step returns messages for the operator.
 */
export type CarryOver = (replaced: Database) => Promise<(writer: Writer) => Promise<string[]>>;
