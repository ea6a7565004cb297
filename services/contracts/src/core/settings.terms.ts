/** "Friends of Larch Creek" gives "FLC": "The" is passed over, as are small words when there are capitals. */
export function getInitials(name: string) {
  const letters = name
    .replace(/(^|\s)the\s+(?=\S)/gi, ' ')
    .split(/\s+/)
    .flatMap((word) => /[\p{L}\p{N}]/u.exec(word)?.[0] ?? []);
  const hasCapitals = letters.some((letter) => letter !== letter.toLowerCase());
  const kept = hasCapitals ? letters.filter((letter) => letter === letter.toUpperCase()) : letters;
  return kept.slice(0, 4).join('').toUpperCase();
}
