import { createHash } from 'node:crypto';
import { addAbortSignal, type Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import {
  AbortMultipartUploadCommand,
  CompleteMultipartUploadCommand,
  CreateMultipartUploadCommand,
  GetObjectCommand,
  ListMultipartUploadsCommand,
  ListObjectsV2Command,
  UploadPartCommand,
} from '@aws-sdk/client-s3';
import type { BucketFields } from '@cairn/contracts';
import pRetry from 'p-retry';
import { createS3Client, createS3Storage } from '../../../core/storage/s3.storage';

/** S3 takes 10,000 parts, so this allows 160 GB. Cloudflare R2 needs them to be of one size. */
const PART_BYTES = 16 * 2 ** 20;
const RANGE_BYTES = 4 * 2 ** 20;
const ANSWER_DEADLINE_MS = 60_000;
/** One part at 150 kbit/s. */
const PART_DEADLINE_MS = 15 * 60_000;

/** Each part is valid only until the next is asked for. There is always at least one. */
async function* toParts(bytes: AsyncIterable<Uint8Array> | Iterable<Uint8Array>) {
  const part = Buffer.allocUnsafe(PART_BYTES);
  let length = 0;
  for await (let chunk of bytes) {
    while (chunk.length > 0) {
      if (length === PART_BYTES) {
        yield part;
        length = 0;
      }
      const piece = chunk.subarray(0, PART_BYTES - length);
      part.set(piece, length);
      length += piece.length;
      chunk = chunk.subarray(piece.length);
    }
  }
  yield part.subarray(0, length);
}

/** Moves objects of any size in parts, each with its own deadline and retries. */
export function createBucket(details: BucketFields & { region: string }, signal?: AbortSignal) {
  const { endpoint, region, bucket: Bucket, accessKeyId, secretAccessKey } = details;
  const settings = { endpoint, region, bucket: Bucket, credentials: { accessKeyId, secretAccessKey } };
  const client = createS3Client(settings);
  const storage = createS3Storage(settings, client);

  async function call<Result>(
    send: (options: { abortSignal: AbortSignal }) => Promise<Result>,
    deadlineMs = ANSWER_DEADLINE_MS,
  ) {
    signal?.throwIfAborted();
    const controller = new AbortController();
    const abort = () => controller.abort();
    const deadline = setTimeout(abort, deadlineMs);
    signal?.addEventListener('abort', abort);
    return send({ abortSignal: controller.signal }).finally(() => {
      clearTimeout(deadline);
      signal?.removeEventListener('abort', abort);
    });
  }

  const abortUpload = (Key?: string, UploadId?: string) =>
    call((options) => client.send(new AbortMultipartUploadCommand({ Bucket, Key, UploadId }), options));

  function readRange(Key: string, start: number, end: number) {
    const command = new GetObjectCommand({ Bucket, Key, Range: `bytes=${start}-${end - 1}` });
    const read = () =>
      call(async (options) => {
        const { Body } = await client.send(command, options);
        return buffer(addAbortSignal(options.abortSignal, Body as Readable));
      }, PART_DEADLINE_MS);
    // The client retries a request, but not a body that breaks off.
    return pRetry(read, { retries: 2, signal, shouldRetry: ({ error }) => !('$metadata' in error) });
  }

  return {
    close: () => client.destroy(),
    getSize: (key: string) => storage.getSize(key),
    remove: (key: string) => storage.remove(key),

    async list(Prefix: string) {
      const objects = [];
      let ContinuationToken: string | undefined;
      do {
        const command = new ListObjectsV2Command({ Bucket, Prefix, ContinuationToken });
        const page = await call((options) => client.send(command, options));
        for (const { Key = '', Size = 0 } of page.Contents ?? []) objects.push({ key: Key, size: Size });
        ContinuationToken = page.NextContinuationToken;
      } while (ContinuationToken);
      return objects;
    },

    /** The object appears only once it is whole. The bucket checks each part against its MD5. */
    async upload(Key: string, bytes: Parameters<typeof toParts>[0]) {
      const { UploadId } = await call((options) =>
        client.send(new CreateMultipartUploadCommand({ Bucket, Key }), options),
      );
      const upload = { Bucket, Key, UploadId };
      try {
        const Parts = [];
        for await (const Body of toParts(bytes)) {
          const PartNumber: number = Parts.length + 1;
          const ContentMD5 = createHash('md5').update(Body).digest('base64');
          const command = new UploadPartCommand({ ...upload, PartNumber, Body, ContentMD5 });
          const { ETag } = await call((options) => client.send(command, options), PART_DEADLINE_MS);
          Parts.push({ PartNumber, ETag });
        }
        const command = new CompleteMultipartUploadCommand({ ...upload, MultipartUpload: { Parts } });
        await call((options) => client.send(command, options), PART_DEADLINE_MS);
      } catch (error) {
        await abortUpload(Key, UploadId).catch(() => undefined);
        throw error;
      }
    },

    async *download(key: string, size: number) {
      for (let start = 0; start < size; start += RANGE_BYTES)
        yield await readRange(key, start, Math.min(start + RANGE_BYTES, size));
    },

    /** The parts of a killed upload are hidden, but charged for. */
    async abortUploads(Prefix: string) {
      const command = new ListMultipartUploadsCommand({ Bucket, Prefix });
      const { Uploads = [] } = await call((options) => client.send(command, options));
      for (const { Key, UploadId } of Uploads) if (Key?.startsWith(Prefix)) await abortUpload(Key, UploadId);
    },
  };
}
