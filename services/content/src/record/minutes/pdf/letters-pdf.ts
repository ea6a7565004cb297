import { PDFDocument, PrintScaling } from '@cantoo/pdf-lib';
import { BODY, listAgenda, part, SMALL } from './house-style';
import { writeFormattedText, type FormattedText } from './markdown-pdf';
import { createTypesetter, type Style } from './typesetter';

/** What differs from one letter to the next. */
export interface Letter {
  /** What shows in the envelope's window. */
  to: string;
  /** Whom or what it concerns. It and `code` are on the middle third, which the folds hide. */
  reference: string;
  code?: string;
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
}

export interface LettersJob {
  letters: Letter[];
  text: LetterText;
  association: string;
  returnAddress: string | null;
  date: string;
  /** Ends each letter on an even page, so that the next one starts a sheet. */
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

const PLAIN: Style = { face: 'sans', size: 11, colour: '#000000' };
const BOLD: Style = { ...PLAIN, face: 'sansBold' };

function typesetText({ text, association, returnAddress, date, letters }: LettersJob) {
  const { title, lead, facts, description, agenda = [], parts, footer } = text;
  const page = createTypesetter({});
  page.fit(association, { ...BOLD, size: 13 }, { top: 0.55 * INCH, height: 0.28 * INCH });
  page.fit(returnAddress ?? '', { ...PLAIN, size: 10 }, SENDER);
  page.fit(date, { ...PLAIN, size: 10, indent: 4.6 * INCH }, { ...SENDER, width: undefined });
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

function typesetAddresses({ letters, text, association }: LettersJob, pagesEach: number) {
  const page = createTypesetter({ Title: text.footer, Author: association });
  for (const [index, { to, reference, code }] of letters.entries()) {
    if (index > 0) page.addPage();
    page.fit(to, PLAIN, WINDOW);
    page.fit(reference, BOLD, REFERENCE);
    if (code) page.fit(code, { ...BOLD, size: 28 }, CODE);
    for (let added = 1; added < pagesEach; added++) page.addPage();
  }
  return page.end();
}

/** The text is set and stored once, and every letter's pages show that copy. */
export async function lettersPdf(job: LettersJob) {
  const text = await PDFDocument.load(await typesetText(job));
  const length = text.getPageCount();
  const pagesEach = job.isTwoSided ? length + (length % 2) : length;
  const pdf = await PDFDocument.load(await typesetAddresses(job, pagesEach), { parseSpeed: Infinity });
  const textPages = await pdf.embedPages(text.getPages());
  for (const [index, page] of pdf.getPages().entries()) {
    const textPage = textPages[index % pagesEach];
    if (textPage) page.drawPage(textPage);
  }
  // A viewer that shrinks the page to fit would move the address.
  pdf.catalog.getOrCreateViewerPreferences().setPrintScaling(PrintScaling.None);
  return pdf.save({ objectsPerTick: Infinity });
}
