import { isApiError } from '@cairn/contracts';
import { SetupError } from '@cairn/runtime';

/** Turns an ApiError into a one-line command error. */
export function throwAsCommandError(error: unknown): never {
  throw isApiError(error) ? new SetupError(error.message) : error;
}
