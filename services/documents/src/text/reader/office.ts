import type { Readable } from 'node:stream';
import { SaxesParser } from 'saxes';
import { openPromise } from 'yauzl';
import { inParts } from './parts';
import { Unreadable, type Question } from './protocol';

const MAX_XML_BYTES = 100 * 2 ** 20;

const BODIES = /^(word\/(document\d?|footnotes|endnotes)|content)\.xml$/;
const BREAKS = /^(w:(p|tab|br|cr)|text:(p|h|s|tab|line-break))$/;
/** Deleted words and comments are not what a reader sees. The rest are field codes and layout. */
const UNSEEN =
  /^(w:(del|moveFrom|instrText)|wp\d*:(posOffset|align|pct\w+)|mc:Fallback|text:tracked-changes|office:annotation)$/;

async function* wordsIn(xml: Readable) {
  const parser = new SaxesParser();
  let words = '';
  let unseenDepth = 0;
  parser.on('opentag', ({ name }) => {
    if (UNSEEN.test(name)) unseenDepth += 1;
    if (BREAKS.test(name)) words += ' ';
    if (name === 'w:noBreakHyphen') words += '-';
  });
  parser.on('closetag', ({ name }) => void (UNSEEN.test(name) && (unseenDepth -= 1)));
  parser.on('text', (text) => void (unseenDepth === 0 && (words += text)));

  const decoder = new TextDecoder();
  for await (const chunk of xml as AsyncIterable<Buffer>) {
    parser.write(decoder.decode(chunk, { stream: true }));
    yield words;
    words = '';
  }
}

async function* wordsInArchive(path: string) {
  const zip = await openPromise(path);
  for await (const entry of zip.eachEntry()) {
    if (entry.isEncrypted()) throw new Unreadable('encrypted');
    if (!BODIES.test(entry.fileName)) continue;
    // yauzl refuses an entry that turns out larger than it claims.
    if (entry.uncompressedSize > MAX_XML_BYTES) throw new Unreadable('too-large');
    yield* wordsIn(await zip.openReadStreamPromise(entry));
  }
}

/** DOCX and ODT are both XML in a ZIP. */
export const readOffice = ({ path }: Question) => inParts(wordsInArchive(path));
