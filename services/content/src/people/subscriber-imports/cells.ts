/** Placeholders that people type in empty cells. */
const PLACEHOLDER = /^([-–—?x\s]*|0|#?n\/?a|no(ne)?|no e-?mail|no phone|unknown|null|false|same( as .*)?)$/i;

/** Only the letters and digits, without capitals or accents. */
export const normalizeWords = (words: string) =>
  words
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** Also removes the apostrophe that exports put before a formula. */
export const cleanCell = (cell = '') =>
  cell
    .replaceAll('\u00A0', ' ')
    .trim()
    .replace(/^'(?=[-=+@\uFF1D\uFF0B\uFF0D\uFF20])/, '');

/** Everything that a row holds in these columns. Google joins a contact's several values with ":::". */
export const listValues = (cells: string[], columns: number[] = []) =>
  columns
    .flatMap((index) => (cells[index] ?? '').split(':::'))
    .map((cell) => cleanCell(cell))
    .filter((cell) => !PLACEHOLDER.test(cell));

export const joinFilled = (separator: string, ...parts: (string | null | undefined)[]) =>
  parts.filter(Boolean).join(separator);
