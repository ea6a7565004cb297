import type { BucketFields } from '@cairn/contracts';

const REGION_IN_HOST = /\/\/s3[.-]([a-z]{2}(?:-[a-z]+)+-\d+)\./;

/** Amazon, Backblaze and Wasabi name the region in the endpoint. Most others take any. */
export const findRegion = ({ endpoint, region }: Pick<BucketFields, 'endpoint' | 'region'>) =>
  region ?? REGION_IN_HOST.exec(endpoint)?.[1] ?? 'us-east-1';

/** Runs `work` on a bucket for backups. The S3 client is large, so it loads on demand. */
export async function withBucket<Result>(
  details: BucketFields,
  signal: AbortSignal | undefined,
  work: (bucket: Bucket) => Promise<Result>,
) {
  const { createBucket } = await import('./s3-bucket');
  const bucket = createBucket({ ...details, region: findRegion(details) }, signal);
  return work(bucket).finally(bucket.close);
}

export type Bucket = ReturnType<typeof import('./s3-bucket').createBucket>;
