const MAX_BYTES = 75;

const isContinuationByte = (byte = 0) => (byte & 0xc0) === 0x80;

function foldLine(line: string) {
  const bytes = Buffer.from(line);
  const pieces = [];
  for (let from = 0; from < bytes.length;) {
    // Later pieces begin with a space, which counts.
    let to = from + MAX_BYTES - (from > 0 ? 1 : 0);
    while (isContinuationByte(bytes[to])) to--;
    pieces.push(bytes.toString('utf8', from, to));
    from = to;
  }
  return pieces.join('\r\n ');
}

/** Folds long lines between characters. The library's own folding took 90% of a feed's build time. */
export const fold = (text: string) => text.replace(/[^\r\n]{25,}/g, foldLine);
