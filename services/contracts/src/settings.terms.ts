/** "Friends of Larch Creek" gives "FLC": small words are passed over when there are capitals. */
export function initialsOf(name: string) {
  const letters = name.split(/\s+/).flatMap((word) => /[\p{L}\p{N}]/u.exec(word)?.[0] ?? []);
  const capitals = letters.filter((letter) => letter === letter.toUpperCase());
  return (capitals.length > 0 ? capitals : letters).slice(0, 4).join('').toUpperCase();
}
