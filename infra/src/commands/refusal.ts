import { isApiError } from '@cairn/contracts';
import { SetupError } from '@cairn/runtime';

/** What a route would refuse, a command says in one line, with no stack. */
export function throwAsCommandError(error: unknown): never {
  throw isApiError(error) ? new SetupError(error.message) : error;
}
