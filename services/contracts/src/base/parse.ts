import type { z } from 'zod';
import { badInput, type FieldErrors } from './api-error';

/** Checks a form or a request, and throws a 400 with the first problem of each field. */
export function parseInput<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = schema.safeParse(input);
  if (result.success) return result.data;

  const fields: FieldErrors = {};
  for (const { path, message } of result.error.issues) {
    if (path.length === 0) fields.body ??= 'The request body must be a JSON object';
    else fields[String(path[0])] ??= message;
  }
  throw badInput(fields);
}
