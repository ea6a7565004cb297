import { accessViewers, badInput, can, fullName, type Api } from '@cairn/contracts';

/** The accounts that can be given requests, oldest first. */
export async function listHandlers(api: Api) {
  return (await api('GET /internal/users'))
    .filter(({ access }) => can(accessViewers[access], 'requests'))
    .map((user) => ({
      id: user.id,
      name: fullName(user),
      email: user.email,
      isBoard: can(accessViewers[user.access], 'residents'),
    }));
}

export type Handler = Awaited<ReturnType<typeof listHandlers>>[number];

/** An account that has since been removed may stay in `handlerIds`, where it does no harm. */
export function checkAssignee(handlers: Handler[], id?: string | null) {
  if (id && !handlers.some((handler) => handler.id === id))
    throw badInput({ assigneeId: 'That account cannot be given requests' });
}
