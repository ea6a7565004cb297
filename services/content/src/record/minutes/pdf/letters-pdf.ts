import { PDFDocument, PrintScaling } from '@cantoo/pdf-lib';
import { stampForm, typesetForm, type Enclosure, type Form } from './form-pdf';
import { BODY, listAgenda, part, SMALL } from './house-style';
import { writeFormattedText, type FormattedText } from './markdown-pdf';
import { createTypesetter, type Style, type Typesetter } from './typesetter';

/** What differs from one letter to the next. */
export interface Letter {
  /** What shows in the envelope's window. */
  to: string;
  /** Whom or what it concerns. It and `code` are on the middle third, which the folds hide. */
  reference: string;
  code?: string;
  /** An address that holds no secret. */
  qrCode?: string;
  enclosures?: Enclosure[];
}

/** What every letter of a run says. */
export interface LetterText {
  title: string;
  lead: string;
  facts?: string;
  description?: string | FormattedText;
  agenda?: string[];
  parts: [heading: string, text: string][];
  footer: string;
  /** Stands beside the letters' QR codes. */
  qrCaption?: string;
}

export interface LettersJob {
  letters: Letter[];
  text: LetterText;
  /** What enclosures are copies of. */
  forms?: Form[];
  /** Copies that go with no letter. */
  handouts?: Enclosure[];
  association: string;
  returnAddress: string | null;
  date: string;
  /** Ends each letter and each form on an even page, so that the next one starts a sheet. */
  isTwoSided: boolean;
}

const INCH = 72;
const FOLDS = [3.75 * INCH, 7.5 * INCH];
/**
 * A #10 envelope's window is 4½ by 1⅛ inches, ⅞ from the left and ½ from the bottom. This is the part of the sheet
 * that it shows wherever the sheet slides sideways. The lines stand on the bottom, which shows if it rides up too.
 */
const WINDOW = { top: 2.2 * INCH, height: 0.95 * INCH, width: 3.25 * INCH, standsOnBottom: true };
const SENDER = { top: 0.85 * INCH, height: 0.75 * INCH, width: 3.25 * INCH };
const REFERENCE = { top: 3.95 * INCH, height: 0.4 * INCH };
const CODE = { top: 4.4 * INCH, height: 0.6 * INCH };
const QR_CODE = { top: 1.15 * INCH, height: 0.9 * INCH };
const QR_CAPTION = { top: 1.2 * INCH, height: 0.6 * INCH, width: 1.6 * INCH };

const PLAIN: Style = { face: 'sans', size: 11, colour: '#000000' };
const BOLD: Style = { ...PLAIN, face: 'sansBold' };

function typesetText({ text, association, returnAddress, date, letters }: LettersJob) {
  const { title, lead, facts, description, agenda = [], parts, footer, qrCaption } = text;
  const page = createTypesetter({});
  page.fit(association, { ...BOLD, size: 13 }, { top: 0.55 * INCH, height: 0.28 * INCH });
  page.fit(returnAddress ?? '', { ...PLAIN, size: 10 }, SENDER);
  page.fit(date, { ...PLAIN, size: 10, indent: 4.6 * INCH }, { ...SENDER, width: undefined });
  if (qrCaption && letters.some(({ qrCode }) => qrCode))
    page.fit(qrCaption, { ...PLAIN, size: 9, indent: 3.6 * INCH }, QR_CAPTION);
  for (const y of FOLDS) page.foldMark(y);

  const { top, height } = letters.some(({ code }) => code) ? CODE : REFERENCE;
  page.skipTo(top + height);
  page.write(title, { ...BODY, face: 'serifBold', size: 19 });
  page.write(lead, { ...BODY, above: 2 });
  if (facts) page.write(facts, { ...BODY, face: 'serifBold', size: 12, above: 7 });
  if (typeof description === 'object') writeFormattedText(page, description);
  else if (description) page.write(description, { ...BODY, above: 7 });
  listAgenda(page, agenda);
  for (const [heading, words] of parts) part(page, heading, words);
  return page.finish(footer, { ...SMALL, size: 8.5 });
}

function stampLetter(page: Typesetter, { to, reference, code, qrCode }: Letter) {
  page.fit(to, PLAIN, WINDOW);
  page.fit(reference, BOLD, REFERENCE);
  if (code) page.fit(`Your code: ${code}`, { ...BOLD, size: 24 }, CODE);
  if (qrCode) page.qrCode(qrCode, QR_CODE);
}

/** Sets only what differs between copies. `shown` has, for each page, the shared page that belongs on it, or none. */
async function typesetCopies(job: LettersJob, [textLength = 0, ...formLengths]: number[]) {
  const page = createTypesetter({ Title: job.text.footer, Author: job.association });
  const shown: ({ original: number; place: number } | null)[] = [];

  function addCopy(original: number, length: number, stamp: (place: number) => void) {
    for (let place = 0; place < length + (job.isTwoSided ? length % 2 : 0); place++) {
      if (shown.length > 0) page.addPage();
      shown.push(place < length ? { original, place } : null);
      if (place < length) stamp(place);
    }
  }
  const enclose = (copy: Enclosure) =>
    addCopy(copy.form + 1, formLengths[copy.form] ?? 0, (place) => stampForm(page, copy, place));

  for (const letter of job.letters) {
    addCopy(0, textLength, (place) => place === 0 && stampLetter(page, letter));
    letter.enclosures?.forEach(enclose);
  }
  job.handouts?.forEach(enclose);
  return { bytes: await page.end(), shown };
}

/** The text and each form are set and stored once, and every copy's pages show that original. */
export async function lettersPdf(job: LettersJob) {
  const typeset = [typesetText(job), ...(job.forms ?? []).map((form) => typesetForm(form, job.association))];
  const originals = await Promise.all(typeset.map(async (bytes) => PDFDocument.load(await bytes)));
  const { bytes, shown } = await typesetCopies(
    job,
    originals.map((original) => original.getPageCount()),
  );
  const pdf = await PDFDocument.load(bytes, { parseSpeed: Infinity });
  const embedded = [];
  for (const original of originals) embedded.push(await pdf.embedPages(original.getPages()));
  for (const [index, page] of pdf.getPages().entries()) {
    const at = shown[index];
    const shared = at && embedded[at.original]?.[at.place];
    if (shared) page.drawPage(shared);
  }
  // A viewer that shrinks the page to fit would move the address.
  pdf.catalog.getOrCreateViewerPreferences().setPrintScaling(PrintScaling.None);
  return pdf.save({ objectsPerTick: Infinity });
}
