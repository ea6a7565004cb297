import type { RequestListener } from 'node:http';
import { listen, SetupError, type Config } from '@cairn/runtime';

function explain(code: string | undefined, { host, port }: Config) {
  if (code === 'EADDRINUSE')
    return `Port ${port} is already in use. Stop what is using it, or set another PORT.`;
  if (code === 'EACCES') return `This user may not listen on port ${port}. Set a PORT above 1023.`;
  return `HOST is ${host}, which is not an address of this machine (${code}).`;
}

function openPublicPort(config: Config, handler: RequestListener) {
  return listen(handler, config.host, config.port).catch((error: NodeJS.ErrnoException) => {
    throw new SetupError(explain(error.code, config));
  });
}

/** Starts listening with the first handler. A later handler replaces it without dropping connections. */
export function createPublicPort(config: Config) {
  let handler: RequestListener;
  let server: Awaited<ReturnType<typeof listen>> | undefined;
  return {
    async serve(next: RequestListener) {
      handler = next;
      server ??= await openPublicPort(config, (request, response) => handler(request, response));
    },
    close: async (...options: Parameters<NonNullable<typeof server>['close']>) => {
      await server?.close(...options);
      server = undefined;
    },
  };
}

/** Tried before anything slow begins, so that a port in use is reported at once. */
export async function checkPublicPort(config: Config) {
  await (await openPublicPort(config, (_, response) => response.destroy())).close();
}
