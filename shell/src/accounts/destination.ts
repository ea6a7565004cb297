import { toLocalPath } from '@cairn/contracts';

/** Where an account goes once it has signed in. */
export const destination = (next?: string | null) => toLocalPath(next, '/admin');
