import {
  findDocumentExtension,
  fileIsEmpty,
  fileTooLarge,
  fileTypeNotAllowed,
  isApiError,
  MAX_FILE_BYTES,
  MAX_FILES_PER_BATCH,
} from '@cairn/contracts';
import { useEffect, useRef, useState } from 'react';
import { sendFile } from './send-file';
import { askBeforeLeaving } from './useAskBeforeLeaving';

export interface Upload {
  file: File;
  state: 'waiting' | 'sending' | 'done' | 'stopped' | 'failed';
  percent: number;
  problem?: string;
  /** Set once the bytes have arrived, so that another try need not send them again. */
  objectPath?: string;
  /** The details sent in the first attempt to record it, whose response may have been lost. */
  firstDetails?: string;
}

export interface UploadSteps<Details> {
  askAddress: (file: File) => Promise<{ uploadURL: string; objectPath: string }>;
  record: (objectPath: string, details: Details, file: File) => Promise<unknown>;
}

function findProblem(file: File, chosen: Upload[]) {
  const others = chosen.map((upload) => upload.file);
  if (!findDocumentExtension(file.name)) return fileTypeNotAllowed(file.name);
  if (file.size > MAX_FILE_BYTES) return fileTooLarge(file.name);
  if (file.size === 0) return fileIsEmpty(file.name);
  if (others.some(({ name, size }) => name === file.name && size === file.size))
    return `${file.name} is already in the list`;
  if (others.length >= MAX_FILES_PER_BATCH)
    return `${file.name} was left out. You can upload ${MAX_FILES_PER_BATCH} files at a time`;
  return undefined;
}

const ARRIVED_EARLIER =
  'This file had already arrived, with your earlier choices. Close this and edit the document to change them.';

const rethrowWith = (what: string) => (error: Error) =>
  Promise.reject(new Error(`${what}. ${error.message}`));

/** Uploads a batch of files in three steps each: get a URL, send the bytes, create the record. */
export function useUploads<Details>({ askAddress, record }: UploadSteps<Details>) {
  const [uploads, setUploads] = useState<Upload[]>([]);
  const [refusals, setRefusals] = useState<string[]>([]);
  const batch = useRef<AbortController>(null);
  const cancel = () => batch.current?.abort();
  useEffect(() => () => batch.current?.abort(), []);

  function add(files: File[], kept = uploads) {
    const chosen = [...kept];
    const problems: string[] = [];
    for (const file of files) {
      const problem = findProblem(file, chosen);
      if (problem) problems.push(problem);
      else chosen.push({ file, state: 'waiting', percent: 0 });
    }
    setUploads(chosen);
    setRefusals(problems);
  }

  async function send(upload: Upload, details: Details, signal: AbortSignal) {
    const { file } = upload;
    let { objectPath, firstDetails } = upload;
    const note = (news: Partial<Upload>) =>
      setUploads((all) => all.map((other) => (other.file === file ? { ...other, ...news } : other)));
    try {
      note({ state: 'sending', percent: 0, problem: undefined });
      if (!objectPath) {
        const address = await askAddress(file).catch(rethrowWith('Failed to get upload URL'));
        await sendFile(address.uploadURL, file, signal, (percent) => note({ percent }));
        objectPath = address.objectPath;
      }
      firstDetails ??= JSON.stringify(details);
      await record(objectPath, details, file).catch((error: Error) => {
        if (!isApiError(error, 409)) return rethrowWith('Failed to upload document')(error);
        // An earlier attempt succeeded. If it said "everyone", a later "board only" must not seem to have applied.
        if (firstDetails !== JSON.stringify(details)) throw new Error(ARRIVED_EARLIER);
      });
      note({ state: 'done' });
      return true;
    } catch (error) {
      note({ objectPath, firstDetails });
      note(signal.aborted ? { state: 'stopped' } : { state: 'failed', problem: (error as Error).message });
      return false;
    }
  }

  /** One at a time, which works best on a weak signal. Returns the names of the files not uploaded. */
  async function sendAll(details: Details) {
    const { signal } = (batch.current = new AbortController());
    setRefusals([]);
    const missing: string[] = [];
    addEventListener('beforeunload', askBeforeLeaving);
    for (const upload of uploads.filter(({ state }) => state !== 'done')) {
      if (signal.aborted || !(await send(upload, details, signal))) missing.push(upload.file.name);
    }
    removeEventListener('beforeunload', askBeforeLeaving);
    return { missing, wasStopped: signal.aborted };
  }

  const remove = (file: File) => setUploads(uploads.filter((upload) => upload.file !== file));
  return { uploads, refusals, add, remove, sendAll, cancel };
}
