import { toApiError } from '@cairn/contracts';
import { connectionLost } from '@cairn/ui';

const IDLE_TIMEOUT_MS = 180_000;

/** PUTs a file with XMLHttpRequest, because fetch cannot report progress. */
export function sendFile(
  uploadURL: string,
  file: Blob,
  signal: AbortSignal,
  onProgress: (percent: number) => void,
) {
  let idleTimer: ReturnType<typeof setTimeout>;
  return new Promise<void>((resolve, reject) => {
    if (signal.aborted) return reject(connectionLost());
    const request = new XMLHttpRequest();
    const resetIdleTimer = () => {
      clearTimeout(idleTimer);
      idleTimer = setTimeout(() => request.abort(), IDLE_TIMEOUT_MS);
    };

    // The site may be open under another name than its public one, so the host is left off.
    const { pathname, search } = new URL(uploadURL);
    request.open('PUT', pathname + search);
    request.responseType = 'json';
    request.upload.onprogress = ({ loaded }) => {
      resetIdleTimer();
      onProgress(Math.floor((loaded / file.size) * 100));
    };
    request.onload = () =>
      request.status < 300
        ? resolve()
        : reject(toApiError({ status: request.status, body: request.response }));
    request.onerror = request.onabort = () => reject(connectionLost());
    signal.addEventListener('abort', () => request.abort());
    resetIdleTimer();
    request.send(file);
  }).finally(() => clearTimeout(idleTimer));
}
