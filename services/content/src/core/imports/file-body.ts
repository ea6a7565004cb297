import { ApiError } from '@cairn/contracts';
import type { Request } from 'express';

interface FileLimits {
  mediaType: string;
  maxBytes: number;
  tooLarge: string;
}

/** Reads a file sent as the raw request body. */
export async function readFileBody(request: Request, { mediaType, maxBytes, tooLarge }: FileLimits) {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    // Browsers send many content types for a file, so only these two are rejected.
    if (request.is(['json', 'multipart'])) {
      throw new ApiError(415, `The request body must be the file itself, with Content-Type: ${mediaType}`);
    }
    if (Number(request.get('Content-Length')) > maxBytes) throw new ApiError(413, tooLarge);
    // Destroying the request on an error would close the socket before the response is sent.
    for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
      if ((size += chunk.length) > maxBytes) throw new ApiError(413, tooLarge);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } finally {
    request.resume();
  }
}
