import { ApiError } from '@cairn/contracts';
import type { Request } from 'express';

interface Expected {
  mediaType: string;
  maxBytes: number;
  tooLarge: string;
}

/** The body of a request that is a file. */
export async function readSentFile(request: Request, { mediaType, maxBytes, tooLarge }: Expected) {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    // Browsers label a file in many ways, so only the two that cannot be one are refused.
    if (request.is(['json', 'multipart'])) {
      throw new ApiError(415, `The request body must be the file itself, with Content-Type: ${mediaType}`);
    }
    if (Number(request.get('Content-Length')) > maxBytes) throw new ApiError(413, tooLarge);
    // The request must outlive a refusal, or there would be no socket left to answer on.
    for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
      if ((size += chunk.length) > maxBytes) throw new ApiError(413, tooLarge);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } finally {
    request.resume();
  }
}
