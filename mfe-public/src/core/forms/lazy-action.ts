import type { formAction, PageRoute } from '@cairn/ui';

/** An action whose code stays out of every other page's script. */
export const lazyAction =
  <Name extends string>(
    load: () => Promise<NoInfer<Record<Name, ReturnType<typeof formAction>>>>,
    name: Name,
  ): PageRoute['action'] =>
  async (call) =>
    (await load())[name](call as never);
