import { setTimeout as sleep } from 'node:timers/promises';

const LONGEST_WAIT_MS = 10_000;

/** What a crowd was told, for the verdict to hold against the site. */
export function createLedger() {
  const ledger = {
    /** The titles of the announcements that were acknowledged. */
    announcements: [],
    /** The last acknowledged of the numbered edits to the project. */
    edition: 0,
    /** The subjects of the messages that were accepted. */
    messages: [],
    /** Those that the mail server had, and the site had not recorded, when a worker was cut off. */
    mayComeTwice: new Set(),
    /** Every upload that got an address: `objectPath`, `bytes`, `isStored` and `isRecorded`. */
    uploads: [],
    /** Pages that a gateway had served before and then did not, each with that gateway's `pid`. */
    lostPages: [],
    savedCopies: 0,
    /** Each failure that the site put into words, as "status message". */
    refusals: new Set(),
    /** Each promise that was seen to be broken there and then. */
    broken: [],

    /** Waits for an answer, and notes one that is late. A lost connection has status 0. */
    async waitFor(what, request) {
      const patience = new AbortController();
      const late = sleep(LONGEST_WAIT_MS, undefined, patience).catch(() => undefined);
      const answer = await Promise.race([request.catch(() => ({ status: 0 })), late]);
      patience.abort();
      if (!answer) ledger.broken.push(`${what} waited over 10 s`);
      if (answer?.status >= 400) ledger.refusals.add(`${answer.status} ${answer.body?.message}`);
      return answer ?? { status: 0 };
    },
  };
  return ledger;
}
