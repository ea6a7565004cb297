import {
  documentExtensionOf,
  fileIsEmpty,
  fileTooLarge,
  fileTypeNotAllowed,
  MAX_FILE_BYTES,
  MAX_FILES_PER_BATCH,
} from '@cairn/contracts';
import { useEffect, useRef, useState } from 'react';
import { sendFile } from './send-file';

export interface Upload {
  file: File;
  state: 'waiting' | 'sending' | 'done' | 'failed';
  percent: number;
  problem?: string;
  /** Set once the bytes have arrived, so that another try need not send them again. */
  objectPath?: string;
}

export interface UploadSteps<Details> {
  askAddress: (file: File) => Promise<{ uploadURL: string; objectPath: string }>;
  record: (objectPath: string, details: Details) => Promise<unknown>;
}

function objectionTo(file: File, chosen: Upload[]) {
  const others = chosen.map((upload) => upload.file);
  if (!documentExtensionOf(file.name)) return fileTypeNotAllowed(file.name);
  if (file.size > MAX_FILE_BYTES) return fileTooLarge(file.name);
  if (file.size === 0) return fileIsEmpty(file.name);
  if (others.some(({ name, size }) => name === file.name && size === file.size))
    return `${file.name} is already in the list`;
  if (others.length >= MAX_FILES_PER_BATCH)
    return `${file.name} was left out. You can upload ${MAX_FILES_PER_BATCH} files at a time`;
  return undefined;
}

const saying = (what: string) => (error: Error) => Promise.reject(new Error(`${what}. ${error.message}`));

/** A batch of files, each taken through its three steps: address, bytes, record. */
export function useUploads<Details>({ askAddress, record }: UploadSteps<Details>) {
  const [uploads, setUploads] = useState<Upload[]>([]);
  const [refusals, setRefusals] = useState<string[]>([]);
  const batch = useRef<AbortController>(null);
  const cancel = () => batch.current?.abort();
  useEffect(() => () => batch.current?.abort(), []);

  function add(files: File[]) {
    const chosen = [...uploads];
    const objections: string[] = [];
    for (const file of files) {
      const objection = objectionTo(file, chosen);
      if (objection) objections.push(objection);
      else chosen.push({ file, state: 'waiting', percent: 0 });
    }
    setUploads(chosen);
    setRefusals(objections);
  }

  async function send({ file, objectPath }: Upload, details: Details, signal: AbortSignal) {
    const note = (news: Partial<Upload>) =>
      setUploads((all) => all.map((upload) => (upload.file === file ? { ...upload, ...news } : upload)));
    try {
      note({ state: 'sending', percent: 0, problem: undefined });
      if (!objectPath) {
        const address = await askAddress(file).catch(saying('Failed to get upload URL'));
        await sendFile(address.uploadURL, file, signal, (percent) => note({ percent }));
        objectPath = address.objectPath;
      }
      await record(objectPath, details).catch(saying('Failed to upload document'));
      note({ state: 'done' });
      return true;
    } catch (error) {
      note({ state: 'failed', objectPath, problem: signal.aborted ? 'Cancelled' : (error as Error).message });
      return false;
    }
  }

  /** One at a time, which a weak signal does best. Answers whether every file is in. */
  async function sendAll(details: Details) {
    const { signal } = (batch.current = new AbortController());
    setRefusals([]);
    let isComplete = true;
    for (const upload of uploads.filter(({ state }) => state !== 'done')) {
      if (signal.aborted || !(await send(upload, details, signal))) isComplete = false;
    }
    return isComplete;
  }

  const remove = (file: File) => setUploads(uploads.filter((upload) => upload.file !== file));
  return { uploads, refusals, add, remove, sendAll, cancel };
}

export type Batch = Omit<ReturnType<typeof useUploads>, 'sendAll'>;
