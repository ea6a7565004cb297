/** A text, and what is selected in it. */
export interface Typing {
  text: string;
  from: number;
  to: number;
}

const LINE_MARK = /^\s*(#{1,6}|[-*•]|\d{1,3}[.)])\s+/;

/** Marks each selected line, in place of any mark that it had. Done twice, it takes the marks away. */
export const markLines =
  (getMark: (index: number) => string) =>
  ({ text, from, to }: Typing): Typing => {
    const start = text.slice(0, from).lastIndexOf('\n') + 1;
    const end = `${text}\n`.indexOf('\n', Math.max(from, to - 1));
    const all = text.slice(start, end).split('\n');
    const lines = all.length > 1 ? all.filter((line) => line.trim()) : all;
    const isMarked = lines.every((line, index) => line.startsWith(getMark(index)));
    const marked = lines
      .map((line, index) => (isMarked ? '' : getMark(index)) + line.replace(LINE_MARK, ''))
      .join('\n');
    const caret = start + marked.length;
    return { text: text.slice(0, start) + marked + text.slice(end), from: caret, to: caret };
  };

/** Replaces the selection with `parts`, and selects the middle one to be typed over. */
function wrap({ text, from, to }: Typing, parts: (chosen: string) => [string, string, string]): Typing {
  // A double click takes the space after a word too.
  const chosen = text.slice(from, to).trimEnd();
  const [before, middle, after] = parts(chosen);
  return {
    text: text.slice(0, from) + before + middle + after + text.slice(from + chosen.length),
    from: from + before.length,
    to: from + before.length + middle.length,
  };
}

export const markBold = (typing: Typing) => wrap(typing, (chosen) => ['**', chosen || 'bold words', '**']);

export const markLink = (typing: Typing) =>
  wrap(typing, (chosen) => [`[${chosen || 'words to show'}](`, 'address', ')']);
