/** One line of at most `length` characters and an ellipsis, cut between words where there are any. */
export function shorten(text: string, length: number) {
  const line = text
    .slice(0, length * 4)
    .replace(/\s+/g, ' ')
    .trim();
  if (text.length <= length) return line;
  const characters = [...line];
  if (characters.length <= length && text.length <= length * 4) return line;
  const cut = characters.slice(0, length).join('');
  return `${cut.replace(/[,;:.]? \S{0,30}$/, '')}…`;
}
