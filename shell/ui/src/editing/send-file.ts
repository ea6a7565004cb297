import { toApiError } from '@cairn/contracts';
import { connectionLost } from '@cairn/ui';

const SILENCE_MS = 180_000;

/** PUTs a file with XMLHttpRequest, because fetch cannot report progress. */
export function sendFile(
  uploadURL: string,
  file: Blob,
  signal: AbortSignal,
  onProgress: (percent: number) => void,
) {
  let silence: ReturnType<typeof setTimeout>;
  return new Promise<void>((resolve, reject) => {
    if (signal.aborted) return reject(connectionLost());
    const request = new XMLHttpRequest();
    const heard = () => {
      clearTimeout(silence);
      silence = setTimeout(() => request.abort(), SILENCE_MS);
    };

    // The site may be open under another name than its public one, so the host is left off.
    const { pathname, search } = new URL(uploadURL);
    request.open('PUT', pathname + search);
    request.responseType = 'json';
    request.upload.onprogress = ({ loaded }) => {
      heard();
      onProgress(Math.floor((loaded / file.size) * 100));
    };
    request.onload = () =>
      request.status < 300
        ? resolve()
        : reject(toApiError({ status: request.status, body: request.response }));
    request.onerror = request.onabort = () => reject(connectionLost());
    signal.addEventListener('abort', () => request.abort());
    heard();
    request.send(file);
  }).finally(() => clearTimeout(silence));
}
