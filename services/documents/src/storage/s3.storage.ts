import { open } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import {
  DeleteObjectCommand,
  GetObjectCommand,
  HeadObjectCommand,
  NotFound,
  PutObjectCommand,
  S3Client,
} from '@aws-sdk/client-s3';
import type { Config } from '@cairn/runtime';
import { PUT_DEADLINE_MS, type Storage } from './storage.types';

const ANSWER_DEADLINE_MS = 6000;

/** Bounds the wait for an answer, but not the download that follows it. */
async function answered<Result>(send: (options: { abortSignal: AbortSignal }) => Promise<Result>) {
  const controller = new AbortController();
  const deadline = setTimeout(() => controller.abort(), ANSWER_DEADLINE_MS);
  return send({ abortSignal: controller.signal }).finally(() => clearTimeout(deadline));
}

export function createS3Storage({
  bucket,
  endpoint,
  region,
  credentials,
}: NonNullable<Config['s3']>): Storage {
  // The SDK otherwise prints a notice about its future Node versions at every start.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';
  const client = new S3Client({
    endpoint,
    region,
    credentials,
    forcePathStyle: endpoint !== undefined,
    // Other S3 servers may refuse the checksums that the SDK sends by default.
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
    // Slow downloads each hold a socket, and the default of 50 would make the rest wait.
    requestHandler: {
      connectionTimeout: 3000,
      httpAgent: { maxSockets: Infinity },
      httpsAgent: { maxSockets: Infinity },
    },
  });
  const at = (key: string) => ({ Bucket: bucket, Key: key });

  return {
    async put(key, { path, size, mimeType }) {
      const body = (await open(path)).createReadStream();
      const command = new PutObjectCommand({
        ...at(key),
        Body: body,
        ContentLength: size,
        ContentType: mimeType,
      });
      await client
        .send(command, { abortSignal: AbortSignal.timeout(PUT_DEADLINE_MS) })
        .finally(() => body.destroy());
    },

    async read(key, range) {
      const command = new GetObjectCommand({
        ...at(key),
        Range: range && `bytes=${range.start}-${range.end}`,
      });
      return (await answered((options) => client.send(command, options))).Body as Readable;
    },

    async sizeOf(key) {
      try {
        return (await answered((options) => client.send(new HeadObjectCommand(at(key)), options)))
          .ContentLength;
      } catch (error) {
        if (error instanceof NotFound) return undefined;
        throw error;
      }
    },

    async remove(key) {
      await answered((options) => client.send(new DeleteObjectCommand(at(key)), options));
    },
  };
}
