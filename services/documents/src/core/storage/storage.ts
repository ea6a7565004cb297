import { join } from 'node:path';
import type { Config } from '@cairn/runtime';
import { createDiskStorage } from './disk.storage';
import type { Storage } from './storage.types';

export async function openStorage({ s3, dataDir }: Config): Promise<Storage> {
  if (!s3) return createDiskStorage(join(dataDir, 'files'));
  // The S3 client is large, and most sites never need it.
  const { createS3Storage } = await import('./s3.storage');
  return createS3Storage(s3);
}
