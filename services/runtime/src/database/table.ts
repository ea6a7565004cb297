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
  /** Whether an account may touch this row. To one that may not, it does not exist. */
  isAllowed?: (row: Row, viewer: Viewer) => boolean;
  /** No page that visitors see depends on these rows, so a change withdraws nothing from the cache. */
  isNeverShown?: true;
  /** History records who and when, but no values. */
  holdsPersonalDetails?: true;
  /** Fields to leave out of history. */
  personalFields?: (keyof Row)[];
  /** Returns the columns that follow from the values being saved. */
  derive?: (values: Partial<Row>, before?: Row) => Partial<Row>;
  /** Runs on every change to a row, from any route. Throw to roll back the write. */
  guard?: (change: { before?: Row; after: Row }, transaction: Database) => void | Promise<void>;
}

/** Who a request or a job acts for. */
export interface Caller extends Viewer {
  /** Who is acting, for history. It grants nothing. */
  actor?: Actor;
  /** For an owner's sign-in: the residents whom it stands for, each of whom owns a lot today. */
  ownerIds?: string[];
  requestId?: string;
  /** For an upload: the network address that it comes from. */
  network?: string;
  /** The association's zone, if the caller is sure of it. It saves the service a query. */
  timeZone?: string;
  /** Called when the work withdraws public content, even in another service. */
  onWithdrawal?: () => void;
  /** Set for a request with an `Idempotency-Key`: its first write stores the key, or is skipped on a replay. */
  saveOnce?: <Result>(transaction: Database, work: () => Promise<Result>) => Promise<Result>;
}

/** A job or a command has no permissions, and may touch any row. */
export const mayTouch = <Row>({ isAllowed }: Table<Row>, row: Row, caller: Caller) =>
  !caller.permissions || (isAllowed?.(row, caller) ?? true);
