import type { AnswerOf, ParamsOf, ParsedOf, User } from '@cairn/contracts';
import type { Caller, RoutesOf } from '@cairn/runtime';
import type { Request, Response } from 'express';

/** One request, and who made it. */
export interface Visit {
  request: Request;
  response: Response;
  user: User | null;
  caller: Caller;
  /** The session could not be checked because of an outage. They may read as a visitor. */
  isUnchecked: boolean;
}

/** Nothing that is made for them enters the cache. */
export const isSignedIn = ({ user, caller }: Visit) => Boolean(user ?? caller.ownerIds);

export type GatewayHandlers = {
  [Key in RoutesOf<'gateway'>]: (call: {
    visit: Visit;
    params: ParamsOf<Key>;
    query: ParsedOf<Key, 'query'>;
    body: ParsedOf<Key, 'body'>;
  }) => Promise<AnswerOf<Key>>;
};
