import type { Actor, RecordKind, Viewer } from '@cairn/contracts';
import type { Database } from './database';

export interface StoredRow {
  id: string;
  createdAt: string;
  updatedAt: string;
  deletedAt: string | null;
}

export interface Table<Row> {
  name: string;
  kind: RecordKind;
  notFound: string;
  /** Whether visitors see this row. When that ends, their cached copies are thrown away. */
  isPublic: (row: Row) => boolean;
  /** No page that visitors see depends on these rows, so a change withdraws nothing from the cache. */
  isNeverShown?: true;
  /** History then says who and when, and keeps no values. */
  holdsPersonalDetails?: true;
  /** For a row with only a few such fields: history keeps the rest. */
  personalFields?: (keyof Row)[];
  /** Sees every change to a row, whichever route makes it, and undoes the whole write by throwing. */
  guard?: (change: { before?: Row; after: Row }, transaction: Database) => void | Promise<void>;
}

/** Who a request or a job acts for. */
export interface Caller extends Viewer {
  /** Who is acting, for history. It grants nothing. */
  actor?: Actor;
  requestId?: string;
  /** Told when the work withdraws something, even in another service. */
  onWithdrawal?: () => void;
  /** Set for a request with an `Idempotency-Key`: its first write commits the key, or is not run again. */
  saveOnce?: <Result>(transaction: Database, work: () => Promise<Result>) => Promise<Result>;
}
