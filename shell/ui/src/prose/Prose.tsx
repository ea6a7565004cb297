// An entry of its own, so that only the pages which show the board's writing load it.
import { blocksOf, type Block, type Span } from '@cairn/contracts';
import { Fragment } from 'react';

/** Plain links, since an address on the site may be a file or a feed, where the router cannot go. */
const words = (spans: Span[]) =>
  spans.map(({ text, href, isBold }, index) => {
    const content = href ? (
      <a href={href} rel="noreferrer">
        {text}
      </a>
    ) : (
      text
    );
    return <Fragment key={index}>{isBold ? <b>{content}</b> : content}</Fragment>;
  });

const TAGS = { heading: 'h2', subheading: 'h3', paragraph: 'p' } as const;

function Part({ block }: { block: Block }) {
  if ('spans' in block) {
    const Tag = TAGS[block.type];
    return <Tag>{words(block.spans)}</Tag>;
  }
  const items = block.items.map((spans, index) => <li key={index}>{words(spans)}</li>);
  return block.type === 'steps' ? <ol start={block.start}>{items}</ol> : <ul>{items}</ul>;
}

export function Prose({ children }: { children: string }) {
  return (
    <div className="prose plain-text stack">
      {blocksOf(children).map((block, index) => (
        <Part key={index} block={block} />
      ))}
    </div>
  );
}
