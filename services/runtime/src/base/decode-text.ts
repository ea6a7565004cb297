/** Reads UTF-16, UTF-8 or Windows text, and ends each line with LF. `mend` may join lines. */
export function decodeText(bytes: Buffer, mend = (text: string) => text) {
  const tidy = (text: string) => mend(text.replace(/\r{0,2}\n|\r/g, '\n'));
  const isLittle = (bytes[0] === 0xff && bytes[1] === 0xfe) || bytes[1] === 0;
  const isBig = (bytes[0] === 0xfe && bytes[1] === 0xff) || bytes[0] === 0;
  if (isLittle || isBig) return tidy(new TextDecoder(isBig ? 'utf-16be' : 'utf-16le').decode(bytes));
  // Some programs fold a line in the middle of a character, so the bytes are joined first.
  const joined = Buffer.from(tidy(bytes.toString('latin1')), 'latin1');
  const text = new TextDecoder().decode(joined);
  // One damaged character does not make a file Windows text; having no sound one does.
  const isUtf8 = !text.includes('\uFFFD') || /[^\0-\x7f\uFFFD]/.test(text) || joined.includes('\uFFFD');
  // Streaming avoids a shortcut in some versions of Node, which reads curly quotes as control characters.
  return isUtf8 ? text : new TextDecoder('windows-1252').decode(joined, { stream: true });
}
