import { BODY, INDENT, SMALL } from './house-style';
import { createTypesetter, type Style, type Typesetter } from './typesetter';

/** A string is a paragraph. */
export type FormLine =
  | string
  | { heading: string }
  /** A box to mark, with small print under it. */
  | { box: string; note?: string | null }
  /** Short choices, side by side. */
  | { boxes: string[] }
  /** A line to write on. */
  | { blank: string; hasBox?: boolean };

/** A sheet to fill in with a pen. */
export interface Form {
  title: string;
  lines: FormLine[];
  footer: string;
}

/** One copy of a form. Nothing else on it differs from the other copies. */
export interface Enclosure {
  /** Its place among the run's forms. */
  form: number;
  label?: string;
  qrCode?: string;
}

// In points.
const LABEL = { top: 38, height: 28, width: 370 };
const ASSOCIATION = { top: 72, height: 20, width: 370 };
const QR_CODE = { top: 36, height: 65 };
const TITLE_TOP = 108;

const BOX = '☐';
const BLANK_LENGTH = 58;
const CHOICE: Style = { ...BODY, face: 'sans', size: 13, above: 5 };
const BOXED: Style = { ...CHOICE, indent: INDENT };

function writeLine(page: Typesetter, line: FormLine) {
  if (typeof line === 'string') page.write(line, { ...BODY, above: 4 });
  else if ('heading' in line)
    page.write(line.heading, { ...BODY, face: 'serifBold', size: 12.5, above: 14, keep: 100 });
  else if ('boxes' in line)
    page.write(line.boxes.map((label) => `${BOX}  ${label}`).join(' '.repeat(12)), CHOICE);
  else if ('blank' in line) {
    const text = `${line.blank} `.padEnd(BLANK_LENGTH, '_');
    page.write(text, { ...(line.hasBox ? BOXED : CHOICE), above: 13 }, line.hasBox ? BOX : undefined);
  } else {
    page.write(line.box, { ...BOXED, keep: line.note ? 50 : 0 }, BOX);
    if (line.note) page.write(line.note, { ...BODY, size: 10, indent: INDENT });
  }
}

export function typesetForm({ title, lines, footer }: Form, association: string) {
  const page = createTypesetter({});
  page.fit(association, { ...BODY, face: 'sans' }, ASSOCIATION);
  page.skipTo(TITLE_TOP);
  page.write(title, { ...BODY, face: 'serifBold', size: 19 });
  for (const line of lines) writeLine(page, line);
  return page.finish(footer, { ...SMALL, size: 8.5 });
}

/** The label is on each page, since sheets come apart. */
export function stampForm(page: Typesetter, { label, qrCode }: Enclosure, place: number) {
  if (label) page.fit(label, { ...BODY, face: 'sansBold', size: 14 }, LABEL);
  if (qrCode && place === 0) page.qrCode(qrCode, QR_CODE);
}
