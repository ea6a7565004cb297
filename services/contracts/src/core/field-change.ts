import { z } from 'zod';

/** One changed field, labeled as in its form. Null means empty. */
export const fieldChange = z.object({
  label: z.string(),
  before: z.string().nullable(),
  after: z.string().nullable(),
});
export type FieldChange = z.output<typeof fieldChange>;
