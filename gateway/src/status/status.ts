import { setTimeout as sleep } from 'node:timers/promises';
import { ageInWords, isApiError, markStatusPage, unavailable } from '@cairn/contracts';
import { reasonOf, type Log, type ServiceClient } from '@cairn/runtime';
import type { RequestHandler } from 'express';
import { createCopy, sendCopy, staleHeaders, type Copy } from '../cache/copy';
import { writeStatusPage } from './status-page';
import { STATUS_POLICY } from './status-styles';

/** No write announces that a scheduled alert has begun or a meeting has passed. */
const REBUILD_MS = 5000;
const FRESH_MS = 8000;
/** How long a reader, or a board member who has just saved, waits for the new page. */
const PATIENCE_MS = 1500;

const HEADERS = { 'Content-Type': 'text/html; charset=utf-8', 'Content-Security-Policy': STATUS_POLICY };

const thisMinute = (time: number) => new Date(time - (time % 60_000)).toISOString();

/** Keeps the status page ready, asked for or not, so that it needs nothing else when it is wanted most. */
export function createStatus(services: ServiceClient, log: Log) {
  let last: { copy: Copy; trueAt: number; changesSeen: number } | undefined;
  let changes = 0;
  let underWay: Promise<void> | undefined;
  let next: Promise<void> | undefined;
  let isStopped = false;

  async function build() {
    if (isStopped) return;
    const began = { trueAt: Date.now(), changesSeen: changes };
    try {
      const status = await services.as({})('GET /internal/status');
      const made = createCopy(200, writeStatusPage(status, thisMinute(began.trueAt)), HEADERS);
      // Most builds change nothing, and the last copy is already compressed.
      last = { ...began, copy: last?.copy.etag === made.etag ? last.copy : made };
    } catch (error) {
      // An outage is logged where it is met.
      if (!isApiError(error)) log.error({ reason: reasonOf(error) }, 'The status page could not be made');
    }
  }

  /** One build at a time. One that is under way may have missed a change, so a single further one follows it. */
  function rebuild(): Promise<void> {
    if (!underWay) return (underWay = build().finally(() => (underWay = undefined)));
    return (next ??= underWay.then(() => {
      next = undefined;
      return rebuild();
    }));
  }

  const isFresh = () => last?.changesSeen === changes && Math.abs(Date.now() - last.trueAt) < FRESH_MS;
  const withinPatience = (work: Promise<void>) =>
    Promise.race([work, sleep(PATIENCE_MS, null, { ref: false })]);

  const serve: RequestHandler = async (request, response) => {
    response.locals.isPage = true;
    if (!isFresh()) await (last ? withinPatience(rebuild()) : rebuild());
    if (!last) throw unavailable();
    const age = Date.now() - last.trueAt;
    if (age < FRESH_MS) return sendCopy(request, response, last.copy);
    const notice = `The site is having trouble. This is a saved copy from ${ageInWords(age)} ago.`;
    const marked = createCopy(200, markStatusPage(last.copy.body.toString(), notice), HEADERS);
    await sendCopy(request, response, marked, staleHeaders(age));
  };

  const timer = setInterval(() => void rebuild(), REBUILD_MS).unref();

  return {
    serve,

    notice() {
      changes += 1;
      void rebuild();
    },

    /** Waits until the page holds everything committed so far, if that can be had. */
    catchUp() {
      changes += 1;
      return withinPatience(rebuild());
    },

    stop() {
      isStopped = true;
      clearInterval(timer);
    },
  };
}
