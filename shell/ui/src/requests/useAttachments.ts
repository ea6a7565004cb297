import {
  attachmentTooLarge,
  badInput,
  fileIsEmpty,
  isApiError,
  MAX_ATTACHMENT_BYTES,
  MAX_ATTACHMENTS,
  TOO_MANY_ATTACHMENTS,
} from '@cairn/contracts';
import { api } from '@cairn/ui';
import { useState } from 'react';

/** A second try sends only what has not arrived. */
const keys = new WeakMap<File, string>();

function findFault({ name, size }: File) {
  if (size === 0) return fileIsEmpty(name);
  return size > MAX_ATTACHMENT_BYTES ? attachmentTooLarge(name) : undefined;
}

async function send(file: File) {
  try {
    const { key } = await api('POST /api/attachments', {
      query: { fileName: file.name.slice(-255) },
      body: file,
    });
    keys.set(file, key);
    return key;
  } catch (error) {
    throw isApiError(error) && error.status < 500 ? badInput({ files: error.message }) : error;
  }
}

/** The files of a form. They are sent with it, so one that is abandoned stores nothing. */
export function useAttachments() {
  const [files, setFiles] = useState<File[]>([]);
  const [refusal, setRefusal] = useState('');
  const [sending, setSending] = useState<File>();

  return {
    files,
    refusal,
    sending,

    add(chosen: File[]) {
      const isChosenAgain = (file: File) =>
        chosen.some(({ name, size }) => name === file.name && size === file.size);
      const all = [
        ...files.filter((file) => !isChosenAgain(file)),
        ...chosen.filter((file) => !findFault(file)),
      ];
      setFiles(all.slice(0, MAX_ATTACHMENTS));
      setRefusal(
        [...chosen.map(findFault), all.length > MAX_ATTACHMENTS && TOO_MANY_ATTACHMENTS]
          .filter(Boolean)
          .join('. '),
      );
    },

    remove(...gone: File[]) {
      setFiles(files.filter((file) => !gone.includes(file)));
      setRefusal('');
    },

    async upload() {
      const sent = [];
      try {
        for (const file of files) {
          setSending(file);
          sent.push(keys.get(file) ?? (await send(file)));
        }
        return sent;
      } finally {
        setSending(undefined);
      }
    },
  };
}

export type Attachments = ReturnType<typeof useAttachments>;
