import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { TEXT_LIMITS } from '@cairn/contracts';
import { SaxesParser, type SaxesTagPlain } from 'saxes';
import { openPromise, type Entry } from 'yauzl';
import { splitIntoParts } from './parts';
import { Unreadable, type Page, type ReadRequest } from './protocol';
import { recognizeText } from './scans';

const MAX_ENTRY_BYTES = 100 * 2 ** 20;

/** In the order of reading, from the top of the page. OpenDocument keeps headers and footers with its styles. */
const PARTS = [
  /^(word\/header\d*|styles)\.xml$/,
  /^(word\/document\d?|content)\.xml$/,
  /^word\/(footnotes|endnotes|comments|diagrams\/data\d*)\.xml$/,
  /^word\/footer\d*\.xml$/,
];
const PICTURE = /^(word\/media|Pictures)\/./;
const PARAGRAPH = /^([wa]:p|text:[ph])$/;
const ROW = /^(w:tr|table:table-row)$/;
const BREAKS: Partial<Record<string, string>> = {
  'w:tab': ' ',
  'text:s': ' ',
  'text:tab': ' ',
  'w:br': '\n',
  'w:cr': '\n',
  'text:line-break': '\n',
  'w:noBreakHyphen': '-',
};
/** Field codes, layout, and the second copy of a text box. */
const NOT_TEXT =
  /^(w:(instrText|delInstrText|fldData)|wp\d*:(posOffset|align|pct\w+)|mc:Fallback|dc:(creator|date)|number:.*|office:binary-data)$/;
const DELETED = /^(w:(del|moveFrom)|text:tracked-changes)$/;

/** Detects Word formatting that hides text or blacks it out. */
function toMasking({ name, attributes }: SaxesTagPlain) {
  if (name === 'w:vanish' && !/^(0|false)$/.test(attributes['w:val'] ?? '')) return 'hidden';
  if (name === 'w:highlight' && attributes['w:val'] === 'black') return 'covered';
  if (name === 'w:shd' && attributes['w:fill'] === '000000') return 'covered';
  return undefined;
}

interface HiddenText {
  hidden: string[];
  covered: string[];
}

async function* readLines(xml: Readable, hiddenText: HiddenText) {
  const parser = new SaxesParser();
  const depth = { notText: 0, deleted: 0, row: 0 };
  let lines = '';
  let line = { seen: '', whole: '', isCovered: false };
  let run: { masking?: string; isLight?: boolean } | undefined;

  function add(text: string) {
    if (depth.notText > 0) return;
    const isCovered = run?.masking === 'covered' && !run.isLight && text.trim() !== '';
    line.whole += text;
    line.isCovered ||= isCovered;
    line.seen += isCovered ? ' ' : depth.deleted > 0 || run?.masking === 'hidden' ? '' : text;
  }

  function endLine() {
    if (line.seen.trim() !== line.whole.trim()) hiddenText.hidden.push(line.whole);
    if (line.isCovered) hiddenText.covered.push(line.whole);
    // A table's row is one line, so that a name stays beside its balance.
    lines += line.seen + (depth.row > 0 ? ' ' : '\n');
    line = { seen: '', whole: '', isCovered: false };
  }

  function count(name: string, step: number) {
    if (NOT_TEXT.test(name)) depth.notText += step;
    if (DELETED.test(name)) depth.deleted += step;
    if (ROW.test(name)) depth.row += step;
    if (name === 'w:r') run = step > 0 ? {} : undefined;
    if (depth.notText === 0 && (PARAGRAPH.test(name) || ROW.test(name))) endLine();
  }

  parser.on('opentag', (tag) => {
    const { name, attributes } = tag;
    count(name, 1);
    if (run) run.masking ??= toMasking(tag);
    if (run && name === 'w:color')
      run.isLight = /^([89a-f].|..[89a-f])/i.test(attributes['w:val']?.replace('auto', '') ?? '');
    // A watermark's words are an attribute.
    add(name === 'v:textpath' ? `\n${attributes.string ?? ''}\n` : (BREAKS[name] ?? ''));
  });
  parser.on('closetag', ({ name }) => count(name, -1));
  parser.on('text', add);

  const decoder = new TextDecoder();
  for await (const chunk of xml as AsyncIterable<Buffer>) {
    parser.write(decoder.decode(chunk, { stream: true }));
    yield lines;
    lines = '';
  }
  endLine();
  yield lines;
}

/** A pasted picture may be a scanned page. */
async function readPasted(picture: Buffer, typedLetters: number, tesseract?: string): Promise<Page> {
  if (!tesseract) return { gap: 'scan' };
  // Word also keeps drawings in formats of its own, which cannot be opened here.
  const { text, gap } = await recognizeText(tesseract, picture, typedLetters).catch((): Page => ({
    gap: 'illegible',
  }));
  return { text: text?.trim() || undefined, gap };
}

/** DOCX and ODT are both XML in a ZIP. */
export async function* readOffice({ path, tesseract }: ReadRequest): AsyncGenerator<Page> {
  const zip = await openPromise(path, { autoClose: false });
  const hiddenText: HiddenText = { hidden: [], covered: [] };
  const entries: Entry[] = [];
  const named = (pattern: RegExp) => entries.filter(({ fileName }) => pattern.test(fileName));
  function open(entry: Entry) {
    // yauzl refuses an entry that turns out larger than it claims.
    if (entry.uncompressedSize > MAX_ENTRY_BYTES) throw new Unreadable('too-large');
    return zip.openReadStreamPromise(entry);
  }
  async function* readParts() {
    for (const entry of PARTS.flatMap(named)) yield* readLines(await open(entry), hiddenText);
  }

  try {
    for await (const entry of zip.eachEntry()) {
      if (entry.isEncrypted()) throw new Unreadable('encrypted');
      entries.push(entry);
    }
    let typedLetters = 0;
    for await (const part of splitIntoParts(readParts())) {
      typedLetters += part.text.length;
      yield part;
    }
    yield { hidden: hiddenText.hidden.join('\n'), covered: hiddenText.covered };
    for (const [index, entry] of named(PICTURE).entries()) {
      if (index === TEXT_LIMITS.scannedPages) throw new Unreadable('too-large');
      yield await readPasted(await buffer(await open(entry)), typedLetters, tesseract);
    }
  } finally {
    zip.close();
  }
}
