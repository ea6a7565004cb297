const LENGTH = 12;

const FLAG = /[\u{1F1E6}-\u{1F1FF}]{2}/u;
/** A joiner or an Indic virama, with the emoji or letter that follows it. */
const TIED = /\u200D\p{So}|[\u094D\u09CD\u0ACD\u0B4D\u0C4D\u0D4D]\u200D?\p{Lo}/u;
/** Accents, vowel signs, skin tones, and the tags that spell a regional flag. */
const ATTACHED =
  /\p{M}|\u200C|\u200D|[\u0E33\u0EB3\uFF9E\uFF9F]|[\u{1F3FB}-\u{1F3FF}]|[\u{E0020}-\u{E007F}]/u;

/** One grapheme. Old browsers have no Intl.Segmenter. */
const CHARACTER = new RegExp(`(?:${FLAG.source}|.)(?:${TIED.source}|${ATTACHED.source})*`, 'gsu');

/** A title as it fits in a day of the grid: 12 whole characters, then an ellipsis. */
export function cutTitle(title: string) {
  const characters = title.normalize().match(CHARACTER) ?? [];
  // After a space, the ellipsis would drop to a line of its own.
  return characters.length > LENGTH ? `${characters.slice(0, LENGTH).join('').trimEnd()}…` : title;
}
