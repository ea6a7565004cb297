import type { RequestListener } from 'node:http';
import { createContentService } from '@cairn/content';
import { createDocumentsService } from '@cairn/documents';
import { createGateway, type Build } from '@cairn/gateway';
import { createIdentityService } from '@cairn/identity';
import { answerHealthOnly, createServiceApp, type Runtime } from '@cairn/runtime';
import { startWorkers } from '@cairn/workers';

export const PART_NAMES = ['gateway', 'content', 'documents', 'identity', 'workers'] as const;
export type PartName = (typeof PART_NAMES)[number];

/** How long in-flight requests and jobs may continue after SIGTERM. */
export const DRAIN_MS = 25_000;

interface Part {
  handler: RequestListener;
  stop?: () => unknown;
}

export const PARTS: Record<PartName, (runtime: Runtime, build: Build) => Part | Promise<Part>> = {
  gateway: createGateway,
  content: (runtime) => ({ handler: createServiceApp(createContentService(runtime), runtime) }),
  documents: async (runtime) => ({
    handler: createServiceApp(await createDocumentsService(runtime), runtime),
  }),
  identity: (runtime) => ({ handler: createServiceApp(createIdentityService(runtime), runtime) }),
  async workers(runtime) {
    const workers = await startWorkers(runtime);
    return { handler: answerHealthOnly(runtime), stop: () => workers.stop(DRAIN_MS) };
  },
};
