import { DRILL_WORDS, shorten } from '@cairn/contracts';

const mark = (text: string, gap: string) => (text.startsWith(DRILL_WORDS) ? text : DRILL_WORDS + gap + text);

export const markUpdate = ({ isDrill }: { isDrill?: boolean }, text: string) =>
  isDrill ? mark(text, ' ') : text;

/** The marks are in the stored words, so every page, feed and channel shows them, and no edit can remove them. */
export function markAsDrill<Words extends { title?: string; content?: string; excerpt?: string | null }>(
  words: Words,
): Words {
  const { title, content, excerpt } = words;
  return {
    ...words,
    title: title && (/^(All clear: )?TEST: /.test(title) ? title : shorten(`TEST: ${title}`, 254)),
    content: content && mark(content, '\n\n'),
    excerpt: excerpt && mark(excerpt, ' '),
  };
}
