import type { RequestListener } from 'node:http';
import type { Build } from '@cairn/gateway';
import { answerHealthOnly, createServiceApp, type Runtime } from '@cairn/runtime';

export const PART_NAMES = ['gateway', 'content', 'documents', 'identity', 'workers'] as const;
export type PartName = (typeof PART_NAMES)[number];

/** How long in-flight requests and jobs may continue after SIGTERM. */
export const DRAIN_MS = 25_000;

interface Part {
  handler: RequestListener;
  stop?: () => unknown;
}

const serve = (...served: Parameters<typeof createServiceApp>) => ({ handler: createServiceApp(...served) });

/** Each is loaded on demand, so that a process carries only its own part and libraries. */
export const PARTS: Record<PartName, (runtime: Runtime, build: Build) => Promise<Part>> = {
  gateway: async (runtime, build) => (await import('@cairn/gateway')).createGateway(runtime, build),
  content: async (runtime) => serve((await import('@cairn/content')).createContentService(runtime), runtime),
  documents: async (runtime) =>
    serve(await (await import('@cairn/documents')).createDocumentsService(runtime), runtime),
  identity: async (runtime) =>
    serve((await import('@cairn/identity')).createIdentityService(runtime), runtime),
  async workers(runtime) {
    const { allSchemas } = await import('../../startup/migrate-all');
    const workers = await (await import('@cairn/workers')).startWorkers(runtime, allSchemas);
    return { handler: answerHealthOnly(runtime), stop: () => workers.stop(DRAIN_MS) };
  },
};
