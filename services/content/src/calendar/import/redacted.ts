import { REDACTED } from '@cairn/contracts';

/** Whether one text is the other with passages redacted. */
function isRedactedCopy(redacted: string, text: string) {
  const [first = '', ...rest] = redacted.split(REDACTED);
  const last = rest.pop();
  if (last === undefined || !text.startsWith(first) || !text.endsWith(last)) return false;
  let at = first.length;
  for (const part of rest) {
    const found = text.indexOf(part, at);
    if (found < 0) return false;
    at = found + part.length;
  }
  return at <= text.length - last.length;
}

/** Keeps the stored, redacted text wherever the file still has the original words. */
export function keepRedactions<Value>(incoming: Value, stored: unknown): Value {
  if (typeof incoming === 'string')
    return typeof stored === 'string' && isRedactedCopy(stored, incoming) ? (stored as Value) : incoming;
  if (typeof incoming !== 'object' || !incoming || !stored) return incoming;
  const entries = Object.entries(incoming).map(
    ([key, value]) =>
      [key, keepRedactions<unknown>(value, (stored as Record<string, unknown>)[key])] as const,
  );
  return (Array.isArray(incoming) ? entries.map(([, value]) => value) : Object.fromEntries(entries)) as Value;
}
