import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import { encode } from 'uqr';
import { fitColumns } from './columns';
import { openFont, type Face } from './fonts';
import { wrapLines, type Span } from './lines';
import { splitRuns } from './runs';

export interface Style {
  face: Face;
  size: number;
  colour: string;
  indent?: number;
  /** How far left of the indent a marker stands, if not at the margin. */
  hang?: number;
  /** The space above, which the top of a page drops. */
  above?: number;
  /** The room that its first line needs, so that a heading never ends a page. */
  keep?: number;
}

// US Letter, in points.
const [LEFT, RIGHT, TOP, BOTTOM, FOOT] = [80, 532, 68, 712, 748];
const LEADING = 1.45;
const CELL_PADDING = 5;
const TALLEST_PHOTO = 320;

const SMALLEST_SIZE = 6.5;
const TIGHT_LEADING = 1.18;

interface Box {
  top: number;
  height: number;
  width?: number;
  standsOnBottom?: boolean;
}

interface Cell {
  spans: Span[];
  align?: 'center' | 'right';
}

/** pdfkit allows only one font and direction per paragraph, but names in minutes may be in any script. */
export function createTypesetter(info: PDFKit.DocumentInfo) {
  const pdf = new PDFDocument({
    size: 'LETTER',
    margin: 0,
    bufferPages: true,
    lang: 'en',
    displayTitle: true,
    info,
  });
  let y = TOP;

  const use = (face: Face, size: number) => pdf.font(openFont(face), size);
  const measureWidth = (line: Span[], style: Style) =>
    line
      .flatMap(({ text, face = style.face }) => splitRuns(text, face))
      .reduce((sum, run) => sum + use(run.face, style.size).widthOfString(run.text), 0);
  const wrap = (spans: Span[], style: Style, room: number) =>
    wrapLines(spans, room, (line) => measureWidth(line, style));

  function draw(line: Span[], x: number, baseline: number, style: Style) {
    const { size, colour } = style;
    const stroke = (from: number, at: number) =>
      pdf.moveTo(from, at).lineTo(x, at).lineWidth(0.5).stroke(colour);
    pdf.fillColor(colour);
    for (const { text: words, face = style.face, link, isStruck } of line) {
      const start = x;
      for (const { text, level, face: found } of splitRuns(words, face)) {
        // Passing `features` makes pdfkit shape the whole run. Otherwise right-to-left words come out in reverse.
        const options = {
          lineBreak: false,
          baseline: 'alphabetic',
          ...(level % 2 === 1 && { features: [] }),
        } as const;
        use(found, size).text(text, x, baseline, options);
        x += pdf.widthOfString(text, options);
      }
      if (isStruck) stroke(start, baseline - size * 0.3);
      if (link) stroke(start, baseline + 1.5).link(start, baseline - size, x - start, size * LEADING, link);
    }
  }

  function makeRoom(height: number) {
    if (y + height > BOTTOM) addPage();
  }

  function addPage() {
    pdf.addPage();
    y = TOP;
  }

  function end() {
    pdf.end();
    return buffer(pdf);
  }

  return {
    addPage,
    end,

    skipTo(top: number) {
      y = top;
    },

    /** Sets text in a fixed place, as large as fits. If it must, it runs its lines together, and then cuts them. */
    fit(text: string, style: Style, { top, height, width, standsOnBottom }: Box) {
      const left = LEFT + (style.indent ?? 0);
      const tryAt = (words: string, size: number) => ({
        lines: [...wrap([{ text: words }], { ...style, size }, width ?? RIGHT - left)],
        size,
        room: Math.floor(height / (size * TIGHT_LEADING)),
      });
      let set = tryAt(text, style.size);
      while (set.lines.length > set.room && set.size > SMALLEST_SIZE) set = tryAt(text, set.size - 0.5);
      if (set.lines.length > set.room) set = tryAt(text.replaceAll('\n', ', '), set.size);
      const { size, room } = set;
      const lines = standsOnBottom ? set.lines.slice(-room) : set.lines.slice(0, room);
      const start = standsOnBottom ? top + height - lines.length * size * TIGHT_LEADING : top;
      for (const [index, line] of lines.entries())
        draw(line, left, start + size * (1 + index * TIGHT_LEADING), { ...style, size });
    },

    /** At the right margin. The caller leaves blank paper around it, which scanners need. */
    qrCode(text: string, { top, height }: Box) {
      // Any mask scans, and trying all eight for the best takes 25 times as long.
      const { size, data } = encode(text, { ecc: 'M', border: 0, maskPattern: 2 });
      // One string for all its bars, since a run may have thousands of codes.
      const bars = data.flatMap((row, place) =>
        [...row.map(Number).join('').matchAll(/1+/g)].map(
          (run) => `${run.index} ${place} ${run[0].length} 1 re`,
        ),
      );
      pdf
        .save()
        .translate(RIGHT - height, top)
        .scale(height / size)
        .addContent(bars.join('\n'))
        .fill('black')
        .restore();
    },

    /** A short line in each margin, just inside what a printer can reach. */
    foldMark(at: number) {
      for (const x of [20, pdf.page.width - 34])
        pdf
          .moveTo(x, at)
          .lineTo(x + 14, at)
          .lineWidth(0.5)
          .stroke('black');
    },

    /** Keeps the text's line breaks. `marker` hangs to the left of its first line. */
    write(text: string | Span[], style: Style, marker?: string) {
      const { size, indent = 0, hang = indent, above = 0, keep = 0 } = style;
      const spans = typeof text === 'string' ? [{ text: text.replace(/\n\s*\n/g, '\n\n') }] : text;
      y += above;
      makeRoom(Math.max(keep, size * LEADING));
      if (marker) draw([{ text: marker }], LEFT + indent - hang, y + size, style);
      for (const line of wrap(spans, style, RIGHT - LEFT - indent)) {
        makeRoom(size * LEADING);
        draw(line, LEFT + indent, y + size, style);
        y += line.length > 0 ? size * LEADING : size * 0.7;
      }
    },

    /** A row stays on one page, unless it is longer than a page. */
    table(rows: Cell[][], style: Style, ruleColour: string) {
      const { size, indent = 0, above = 0 } = style;
      const measureWidest = (index: number, split: (cell: Span[]) => Iterable<Span[]>) =>
        rows
          .flatMap((row) => [...split(row[index]?.spans ?? [])])
          .reduce((widest, line) => Math.max(widest, measureWidth(line, style)), 0) +
        2 * CELL_PADDING +
        1;
      const toWords = (cell: Span[]) =>
        cell.flatMap((span) => span.text.split(/\s/).map((word) => [{ ...span, text: word.slice(0, 24) }]));
      const columns = (rows[0] ?? []).map((_, index) => ({
        least: measureWidest(index, toWords),
        most: measureWidest(index, (cell) => wrap(cell, style, RIGHT - LEFT)),
      }));
      const widths = fitColumns(columns, RIGHT - LEFT - indent);
      const getLeft = (index: number) =>
        widths.slice(0, index).reduce((sum, width) => sum + width, LEFT + indent);
      const rule = () =>
        pdf.moveTo(getLeft(0), y).lineTo(getLeft(widths.length), y).lineWidth(0.5).stroke(ruleColour);

      y += above;
      for (const row of rows) {
        const cells = row.map(({ spans, align }, index) => {
          const room = (widths[index] ?? 0) - 2 * CELL_PADDING;
          return {
            lines: [...wrap(spans, style, room)],
            room,
            share: align ? { center: 0.5, right: 1 }[align] : 0,
          };
        });
        const count = Math.max(...cells.map(({ lines }) => lines.length));
        makeRoom(Math.min(count * size * LEADING + CELL_PADDING, BOTTOM - TOP));
        rule();
        y += CELL_PADDING / 2;
        for (let number = 0; number < count; number++) {
          makeRoom(size * LEADING);
          for (const [index, { lines, room, share }] of cells.entries()) {
            const line = lines[number] ?? [];
            draw(
              line,
              getLeft(index) + CELL_PADDING + share * (room - measureWidth(line, style)),
              y + size,
              style,
            );
          }
          y += size * LEADING;
        }
        y += CELL_PADDING / 2;
        rule();
      }
    },

    /** Leaves room on the same page for a line of caption. */
    photo(
      jpeg: Uint8Array,
      { width, height }: { width: number; height: number },
      { indent = 0, above = 0 }: Style,
    ) {
      const scale = Math.min(0.75, (RIGHT - LEFT - indent) / width, TALLEST_PHOTO / height);
      y += above;
      makeRoom(height * scale + 20);
      pdf.image(Buffer.from(jpeg), LEFT + indent, y, { scale });
      y += height * scale;
    },

    rule(colour: string, weight: number, above: number) {
      y += above;
      pdf.moveTo(LEFT, y).lineTo(RIGHT, y).lineWidth(weight).stroke(colour);
    },

    /** Puts the first line of `footer`, and the page's number, at the foot of each page. */
    finish(footer: string, style: Style, pagesAfter = 0) {
      const { count } = pdf.bufferedPageRange();
      const [label = []] = wrap([{ text: footer.replaceAll('\n', ' ') }], style, RIGHT - LEFT - 80);
      for (let page = 0; page < count; page++) {
        const number = [{ text: `Page ${page + 1} of ${count + pagesAfter}` }];
        pdf.switchToPage(page);
        draw(label, LEFT, FOOT, style);
        draw(number, RIGHT - measureWidth(number, style), FOOT, style);
      }
      return end();
    },
  };
}

export type Typesetter = ReturnType<typeof createTypesetter>;
