import { randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { formatElapsed, markStatusPage } from '@cairn/contracts';
import type { Request, Response } from 'express';
import { createResponse } from '../cache/response';
import { sendResponse, staleHeaders } from '../cache/send';
import { STATUS_POLICY } from './status-styles';

export interface SavedStatus {
  html: string;
  trueAt: number;
}

const FILE = 'status.json';

export const createStatusResponse = (html: string) =>
  createResponse(200, html, {
    'Content-Type': 'text/html; charset=utf-8',
    'Content-Security-Policy': STATUS_POLICY,
  });

/** The page as the last run left it. A new site has none. */
export const readSavedStatus = (dataDir: string) =>
  readFile(join(dataDir, FILE), 'utf8')
    .then((text) => JSON.parse(text) as SavedStatus)
    .catch(() => undefined);

export async function saveStatus(dataDir: string, status: SavedStatus) {
  // Several gateways may share the folder.
  const draft = join(dataDir, `${FILE}.${randomUUID()}`);
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  try {
    await writeFile(draft, JSON.stringify(status), { flush: true });
    await rename(draft, join(dataDir, FILE));
  } finally {
    await rm(draft, { force: true });
  }
}

export function sendSavedStatus(request: Request, response: Response, { html, trueAt }: SavedStatus) {
  const age = Math.max(0, Date.now() - trueAt);
  const notice = `The site is having trouble. This is a saved copy from ${formatElapsed(age)} ago.`;
  return sendResponse(
    request,
    response,
    createStatusResponse(markStatusPage(html, notice, Date.now())),
    staleHeaders(age),
  );
}
