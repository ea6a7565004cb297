import type { RequestListener } from 'node:http';
import { createContentService } from '@cairn/content';
import { createDocumentsService } from '@cairn/documents';
import { createGateway, type Build } from '@cairn/gateway';
import { createIdentityService } from '@cairn/identity';
import { answerHealthOnly, type Runtime } from '@cairn/runtime';
import { startWorkers } from '@cairn/workers';

export const PART_NAMES = ['gateway', 'content', 'documents', 'identity', 'workers'] as const;
export type PartName = (typeof PART_NAMES)[number];

interface Part {
  handler: RequestListener;
  stop?: () => unknown;
}

export const PARTS: Record<PartName, (runtime: Runtime, build: Build) => Part | Promise<Part>> = {
  gateway: createGateway,
  content: (runtime) => ({ handler: createContentService(runtime) }),
  documents: async (runtime) => ({ handler: await createDocumentsService(runtime) }),
  identity: (runtime) => ({ handler: createIdentityService(runtime) }),
  workers: async (runtime) => ({ ...(await startWorkers(runtime)), handler: answerHealthOnly(runtime) }),
};
