import { z } from 'zod';

/** One field in the words of its form. Null is empty. */
export const fieldChange = z.object({
  label: z.string(),
  before: z.string().nullable(),
  after: z.string().nullable(),
});
export type FieldChange = z.output<typeof fieldChange>;
