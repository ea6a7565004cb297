import { open } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  DeleteObjectCommand,
  GetObjectCommand,
  HeadObjectCommand,
  ListObjectVersionsCommand,
  NotFound,
  PutObjectCommand,
  S3Client,
  type S3ServiceException,
} from '@aws-sdk/client-s3';
import type { Config } from '@cairn/runtime';
import pRetry from 'p-retry';
import { PUT_DEADLINE_MS, type Storage, type WholeFile } from './storage.types';

const ANSWER_DEADLINE_MS = 6000;
const PROBE_INTERVAL_MS = 1000;
const SLOWEST_BYTES_PER_MS = 200;
const RETRIES = { retries: 2, minTimeout: 250, factor: 1 };

/** Zero when the bucket did not answer. */
const getStatus = (error: unknown) => (error as Partial<S3ServiceException>).$metadata?.httpStatusCode ?? 0;

/** Times out the response headers, but not the body. */
async function withDeadline<Result>(send: (options: { abortSignal: AbortSignal }) => Promise<Result>) {
  const controller = new AbortController();
  const deadline = setTimeout(() => controller.abort(), ANSWER_DEADLINE_MS);
  return send({ abortSignal: controller.signal }).finally(() => clearTimeout(deadline));
}

type S3Settings = NonNullable<Config['s3']>;

export function createS3Client({ endpoint, region, credentials }: S3Settings) {
  // The SDK otherwise prints a notice about its future Node versions at every start.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';
  return new S3Client({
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
}

export function createS3Storage(settings: S3Settings, client = createS3Client(settings)): Storage {
  const { bucket } = settings;
  const at = (key: string) => ({ Bucket: bucket, Key: key });

  /** Distinguishes a slow bucket from a dead one: rejects when a HEAD request gets no response. */
  async function probeUntilUnresponsive(key: string, signal: AbortSignal): Promise<never> {
    for (;;) {
      await sleep(PROBE_INTERVAL_MS, undefined, { signal });
      await withDeadline((options) => client.send(new HeadObjectCommand(at(key)), options)).catch(
        (error: unknown) => {
          if (!getStatus(error)) throw new Error('Storage did not answer');
        },
      );
    }
  }

  /** Retries on 5xx, which the SDK cannot do for a stream. */
  function send(key: string, { path, size, mimeType }: WholeFile, signal: AbortSignal) {
    async function attempt() {
      const Body = (await open(path)).createReadStream();
      const command = new PutObjectCommand({ ...at(key), Body, ContentLength: size, ContentType: mimeType });
      await client.send(command, { abortSignal: signal }).finally(() => Body.destroy());
    }
    return pRetry(attempt, { ...RETRIES, signal, shouldRetry: ({ error }) => getStatus(error) >= 500 });
  }

  /**
   * A key without s3:ListBucket gets 403 for a file that is not there, and a wrong key gets it for any.
   * Only the answer to a GET has a body that tells them apart.
   */
  async function confirmAbsent(key: string, refusal: unknown) {
    try {
      const { Body } = await withDeadline((options) => client.send(new GetObjectCommand(at(key)), options));
      (Body as Readable).destroy();
    } catch (error) {
      if ((error as Error).name === 'AccessDenied') return undefined;
      throw error;
    }
    throw refusal;
  }

  async function removeVersions(key: string) {
    const listing = new ListObjectVersionsCommand({ Bucket: bucket, Prefix: key });
    const { Versions = [], DeleteMarkers = [] } = await withDeadline((options) =>
      client.send(listing, options),
    );
    // The markers go last, or a failure halfway would bring the file back.
    for (const { VersionId } of [...Versions, ...DeleteMarkers].filter(({ Key }) => Key === key))
      await withDeadline((options) =>
        client.send(new DeleteObjectCommand({ ...at(key), VersionId }), options),
      );
  }

  return {
    async put(key, file) {
      const ending = new AbortController();
      const { signal } = ending;
      // A bucket that is starting up can answer HEAD requests but stall uploads.
      const allowed = Math.min(ANSWER_DEADLINE_MS + file.size / SLOWEST_BYTES_PER_MS, PUT_DEADLINE_MS);
      const deadline = setTimeout(() => ending.abort(), allowed);
      try {
        await Promise.race([send(key, file, signal), probeUntilUnresponsive(key, signal)]);
      } finally {
        clearTimeout(deadline);
        ending.abort();
      }
    },

    async read(key, range) {
      const command = new GetObjectCommand({
        ...at(key),
        Range: range && `bytes=${range.start}-${range.end}`,
      });
      return (await withDeadline((options) => client.send(command, options))).Body as Readable;
    },

    async getSize(key) {
      try {
        return (await withDeadline((options) => client.send(new HeadObjectCommand(at(key)), options)))
          .ContentLength;
      } catch (error) {
        if (error instanceof NotFound) return undefined;
        if (getStatus(error) === 403) return confirmAbsent(key, error);
        throw error;
      }
    },

    async remove(key) {
      const { DeleteMarker } = await withDeadline((options) =>
        client.send(new DeleteObjectCommand(at(key)), options),
      );
      try {
        // A bucket that keeps versions has only hidden the file, and a redacted one must really go.
        if (DeleteMarker) await removeVersions(key);
        return { areVersionsLeft: false };
      } catch (error) {
        if (getStatus(error) !== 403) throw error;
        return { areVersionsLeft: true };
      }
    },
  };
}
