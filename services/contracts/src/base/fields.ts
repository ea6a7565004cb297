import { z } from 'zod';
import { toCalendarDate, toInstant, type BareDate } from './time.input';
import { toUrl } from './to-url';

// zod would otherwise probe for eval, which the Content-Security-Policy reports as a violation.
z.config({ jitless: true });

/** Text that is only spaces, the zero-width kinds included. */
const INVISIBLE = /^[\s\p{Cf}]*$/u;

export const isBlank = (value: unknown) =>
  value === null || (typeof value === 'string' && INVISIBLE.test(value));

/** Blank becomes null; a field that is left out stays out, so a PUT leaves it alone. */
export const optional = <Schema extends z.ZodType>(schema: Schema) =>
  z.preprocess((value) => (isBlank(value) ? null : value), schema.nullable()).optional();

/** For a field with a default: blank counts as left out. */
export const defaulted = <Schema extends z.ZodType>(schema: Schema) =>
  z.preprocess((value) => (isBlank(value) ? undefined : value), schema.optional()).optional();

const string = (label: string, missing = `${label} is required`) =>
  z
    .string({ error: ({ input }) => (input == null ? missing : `${label} must be text`) })
    .refine((value) => !value.includes('\0'), `${label} cannot contain a NUL character`);

// Postgres refuses a lone surrogate, which a truncated emoji leaves behind. Word uses its own line breaks.
const tidy = (value: string) =>
  value
    .replace(/\p{Surrogate}/gu, '\uFFFD')
    .replace(/\r\n?|[\v\f\u2028\u2029]/g, '\n')
    .replace(INVISIBLE, '')
    .trim();

const fits = (max: number) => (value: string) =>
  value.length <= max || (value.length <= max * 2 && [...value].length <= max);

/** Required text, trimmed. Lengths count characters, so an emoji is one. */
export const text = (label: string, max = Infinity, missing = `${label} is required`) =>
  string(label, missing)
    .overwrite(tidy)
    .min(1, missing)
    .refine(fits(max), `${label} too long`)
    .meta(max < Infinity ? { maxLength: max } : {});

export const email = (label: string, missing?: string) =>
  text(label, 255, missing)
    .toLowerCase()
    .regex(/^[^\s@<>()[\]\\,;:"?&]+@[\p{L}\p{N}-]+(\.[\p{L}\p{N}-]+)+$/u, 'Valid email is required');

/** Only http(s), since another scheme could run code, and no "name@", which disguises the host. */
export const webAddress = (label: string) => {
  const message = `${label} must be complete, and start with http:// or https://`;
  return text(label, 2048)
    .regex(/^https?:\/\/[^\s/\\?#@]+([/?#]\S*)?$/i, message)
    .refine((value) => toUrl(value), message);
};

/** Never trimmed: a password is checked exactly as typed. */
export const newPassword = string('Password')
  .min(1, 'Password is required')
  .refine((value) => !fits(11)(value), 'Password must be at least 12 characters')
  .refine(fits(256), 'Password must be at most 256 characters')
  .meta({ minLength: 12, maxLength: 256 });

export const choice = <Value extends string>(label: string, labels: Record<Value, string>) => {
  const values = Object.keys(labels) as [Value, ...Value[]];
  return z.enum(values, {
    error: ({ input }) =>
      input === undefined ? `${label} is required` : `${label} must be one of: ${values.join(', ')}`,
  });
};

export const idList = (label: string) =>
  defaulted(z.array(text(label, 100), `${label} must be a list of ids`).max(20_000, `${label} too long`));

export const flag = (label: string) => z.boolean(`${label} must be true or false`);

/** No duplicates. An empty list means every neighborhood. */
export const neighbourhoodNames = z
  .array(text('Neighborhood name', 100), 'Neighborhoods must be a list of names')
  .max(100, 'There can be at most 100 neighborhoods')
  .overwrite((names) => [...new Set(names)]);

/** A flag in a query string. */
export const queryFlag = (label: string) => z.stringbool(`${label} must be true or false`);

/** Also accepts a string of digits, because forms and query strings have only text. */
export const wholeNumber = (label: string, min: number, max: number) => {
  const message = `${label} must be a whole number from ${min} to ${max}`;
  return z.preprocess(
    (value) => (typeof value === 'string' && /^\s*\d+\s*$/.test(value) ? Number(value) : value),
    z.int(message).min(min, message).max(max, message),
  );
};

const readAs = (read: (value: string) => string | undefined, rule: string, example: string) => {
  const message = `${rule}, such as ${example}`;
  return z
    .string(message)
    .meta({ examples: [example] })
    .transform((value, context) => {
      const result = read(value.trim());
      if (result === undefined) context.addIssue(message);
      return result ?? z.NEVER;
    });
};

export const calendarDate = (label: string) =>
  readAs(toCalendarDate, `${label} must be a real date`, '2027-03-15');

export const instant = (label: string, bareDate: BareDate = 'start of day') =>
  readAs((value) => toInstant(value, bareDate), `${label} must be a real date and time`, '2027-03-15T08:00');

export const paging = z.object({
  limit: defaulted(wholeNumber('limit', 0, 1_000_000)),
  offset: defaulted(wholeNumber('offset', 0, 1_000_000_000)),
});
export type Paging = z.output<typeof paging>;

/** The body of a PUT: any of the fields, and the `updatedAt` that the editor last saw. */
export const changesTo = <Shape extends z.ZodRawShape>(fields: z.ZodObject<Shape>) =>
  fields.partial().extend({ updatedAt: defaulted(instant('updatedAt')) });

/** The fields that every stored record has. */
export const stored = z.object({ id: z.string(), createdAt: z.string(), updatedAt: z.string() });
