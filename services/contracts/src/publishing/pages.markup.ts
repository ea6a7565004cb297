export interface Span {
  text: string;
  href?: string;
  isBold?: true;
}

export type Block =
  | { type: 'heading' | 'subheading' | 'paragraph'; spans: Span[] }
  | { type: 'bullets'; items: Span[][] }
  | { type: 'steps'; items: Span[][]; start: number };

const EMAIL = /^[^\s@:/?]+@[\p{L}\p{N}-]+(\.[\p{L}\p{N}-]+)+$/u;
const BARE_HOST = /^[\p{L}\p{N}-]+(\.[\p{L}\p{N}-]+)+([/?#]\S*)?$/u;
/** One number and nothing else, since any further digits would be dialed too. */
const PHONE =
  /^(?:tel: ?)?((?:\+?1[ .-]?)?(?:\(?\d{3}\)?[ .-]?)?\d{3}[ .-]?\d{4}|\+[2-9][\d ().-]{6,18}|\d{3})$/i;
/** "dues.pdf" has the form of a host name, and so a link to it would leave the site. */
const FILE_NAME =
  /^[^/:@]+\.(pdf|docx?|xlsx?|pptx?|od[tsp]|rtf|txt|csv|zip|ics|html?|jpe?g|png|gif|webp|svg|heic|mp[34])([?#].*)?$/i;

/** Where a link may lead, from an address as people write it. Anything else is no link. */
export function linkTargetOf(written: string) {
  const address = written.trim();
  const phone = PHONE.exec(address)?.[1]?.replace(/[^+\d]/g, '');
  if (phone) return `tel:${phone}`;
  // A browser drops control characters and reads "\" as "/", which would make "/\host" another site.
  if (/[\s\\\p{C}]/u.test(address)) return undefined;
  if (/^(https?:\/\/[^/?#@]+([/?#]|$)|\/(?!\/)|mailto:[^@]+@.)/i.test(address)) return address;
  if (EMAIL.test(address)) return `mailto:${address}`;
  return BARE_HOST.test(address) && !FILE_NAME.test(address) ? `https://${address}` : undefined;
}

// Every repeat has a limit or stops at the next opening mark, so no text makes this slow.
const LINK = /\[([^[\]\n]{1,300})\] ?\(((?:[^()\n]|\([^()\n]{0,200}\)){1,2048})\)/u;
const BOLD = /\*\*([^*\n]+)\*\*/u;
const BARE = /(?:https?:\/\/|www\.)[^\s<>"“”()*]{1,2048}|[\w.+-]{1,64}@[\w-]{1,63}\.[\w.-]{1,200}/u;
const MARKS = new RegExp(`${LINK.source}|${BOLD.source}|${BARE.source}`, 'giu');

/** The first link that gives only a file's name, which leads nowhere. */
export const findFileLink = (body: string) =>
  [...body.matchAll(MARKS)]
    .map(([, , address = '']) => address.trim())
    .find((address) => FILE_NAME.test(address));

function spansOf(text: string): Span[] {
  const spans: Span[] = [];
  let from = 0;
  for (const { 0: whole, 1: label, 2: address, 3: bold, index } of text.matchAll(MARKS)) {
    // Punctuation after a bare address belongs to the sentence.
    const written = label || bold ? whole : whole.replace(/[.,;:!?'’\]]{1,5}$/, '');
    const href = bold ? undefined : linkTargetOf(address ?? written);
    if (!bold && !href) continue;
    spans.push({ text: text.slice(from, index) });
    if (bold) spans.push(...spansOf(bold).map((span) => ({ ...span, isBold: true as const })));
    else spans.push({ text: label?.replaceAll('**', '') ?? written, href });
    from = index + written.length;
  }
  return [...spans, { text: text.slice(from) }].filter((span) => span.text);
}

// "#Dues" is a heading that lacks its space, "#1 rule" is not. Word pastes "•", and "2027. " is a year.
const HEADING = /^(#{1,6})(?:\s+|(?=\p{L}))(.+)$/u;
const BULLET = /^(?:[-*+–]\s+|[•·▪◦]\s*|-(?=\p{L}))(.+)$/u;
const STEP = /^(\d{1,3})[.)]\s+(.+)$/u;

/** Reads a page as the board wrote it. What is not understood stays as text, and nothing is HTML. */
export function blocksOf(body: string) {
  const blocks: Block[] = [];
  let isAfterGap = true;
  let topLevel = Infinity;
  for (const line of body.split('\n').map((untrimmed) => untrimmed.trim())) {
    const last = blocks.at(-1);
    const [, marks, heading] = HEADING.exec(line) ?? [];
    const [, bullet] = BULLET.exec(line) ?? [];
    const [, number, step] = STEP.exec(line) ?? [];

    if (marks && heading) {
      // Screen readers find their way by levels, so the first is never a subheading.
      topLevel = Math.min(topLevel, marks.length);
      blocks.push({ type: marks.length > topLevel ? 'subheading' : 'heading', spans: spansOf(heading) });
    } else if (bullet) {
      if (last?.type === 'bullets') last.items.push(spansOf(bullet));
      else blocks.push({ type: 'bullets', items: [spansOf(bullet)] });
    } else if (step) {
      if (last?.type === 'steps') last.items.push(spansOf(step));
      else blocks.push({ type: 'steps', items: [spansOf(step)], start: Number(number) });
    } else if (line) {
      if (last?.type === 'paragraph' && !isAfterGap) last.spans.push({ text: '\n' }, ...spansOf(line));
      else blocks.push({ type: 'paragraph', spans: spansOf(line) });
    }
    isAfterGap = !line;
  }
  return blocks;
}

/** The words without their marks. */
export const wordsOf = (body: string) =>
  blocksOf(body)
    .flatMap((block) => ('items' in block ? block.items : [block.spans]))
    .map((spans) => spans.map(({ text }) => text).join(''))
    .join('\n');
