import { expect } from 'vitest';
import { joinPdfText, readPdfPages } from './pdf';

const INCH = 72;

/** Whether a piece of text is within a #10 envelope's window, given in inches from the top left of the sheet. */
function isWithin({ transform: [, , , size, x, y], width }, { left, right, top, bottom }) {
  const baseline = 11 * INCH - y;
  return (
    x >= left * INCH &&
    x + width <= right * INCH &&
    baseline - size >= top * INCH &&
    baseline <= bottom * INCH
  );
}

/** What shows in every position of the folded sheet, and what could show in any. */
const ALWAYS = { left: 0.875, right: 4.375, top: 2.125, bottom: 3.25 };
const EVER = { left: 0, right: 8.5, top: 1.9, bottom: 3.7 };

/** Each page of an answer's PDF: the lines in the envelope's window, and all its text. */
export async function readLetters({ status, bytes }) {
  expect(status).toBe(200);
  return (await readPdfPages(bytes)).map((items) => {
    const near = items.filter((item) => item.str.trim() && isWithin(item, EVER));
    return {
      window: near.map((item) => (isWithin(item, ALWAYS) ? item.str : `Outside: ${item.str}`)),
      text: joinPdfText(items),
    };
  });
}
