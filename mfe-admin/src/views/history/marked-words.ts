import { diffWordsWithSpace } from 'diff';

/** How much unchanged text stays on each side of a change, in characters. */
const CONTEXT = 120;
/** Past this many changed words, marks would cover everything, and finding them would take seconds. */
const MAX_EDITS = 600;
/** A shorter value, such as a date or a status, is easier to read whole. */
const SHORTEST = 24;

export interface Passage {
  text: string;
  isMarked: boolean;
}

function shortened(text: string, isFirst: boolean, isLast: boolean) {
  if (text.length < CONTEXT * 3) return text;
  const start = isFirst ? '' : text.slice(0, CONTEXT).replace(/\S*$/, '');
  const end = isLast ? '' : text.slice(-CONTEXT).replace(/^\S*/, '');
  return `${start}[…]${end}`;
}

/** Diffs two texts by word, and omits long unchanged stretches. */
export function markWords(before: string, after: string): [Passage[], Passage[]] | undefined {
  if (Math.max(before.length, after.length) < SHORTEST) return undefined;
  const parts = diffWordsWithSpace(before, after, { maxEditLength: MAX_EDITS });
  if (!parts) return undefined;

  const side = (other: 'added' | 'removed') =>
    parts.reduce<Passage[]>((passages, part, index) => {
      if (part[other]) return passages;
      const isMarked = part.added || part.removed;
      const text = isMarked ? part.value : shortened(part.value, index === 0, index === parts.length - 1);
      // Adjacent words merge into one mark, with the space between them.
      const [mark, gap] = passages.slice(-2);
      if (isMarked && mark?.isMarked && gap?.text === ' ') {
        passages.splice(-2, 2, { text: `${mark.text} ${text}`, isMarked });
      } else passages.push({ text, isMarked });
      return passages;
    }, []);
  return [side('added'), side('removed')];
}
