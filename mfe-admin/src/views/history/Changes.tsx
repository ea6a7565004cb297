import type { FieldChange } from '@cairn/contracts';
import { useMemo } from 'react';
import { markWords, type Passage } from './marked-words';

interface SideProps {
  heading: string;
  text: string | null;
  passages?: Passage[];
  Mark: 'del' | 'ins';
}

function Side({ heading, text, passages, Mark }: SideProps) {
  return (
    <dd>
      <small>{heading}</small>{' '}
      <span className={text === null ? 'muted' : undefined}>
        {passages?.map((passage, index) =>
          passage.isMarked ? <Mark key={index}>{passage.text}</Mark> : passage.text,
        ) ??
          text ??
          '(empty)'}
      </span>
    </dd>
  );
}

type Headings = [before: string, after: string];

function Change({ label, before, after, headings }: FieldChange & { headings: Headings }) {
  const marked = useMemo(() => (before && after ? markWords(before, after) : undefined), [before, after]);
  return (
    <div>
      <dt>{label}</dt>
      <Side heading={headings[0]} text={before} passages={marked?.[0]} Mark="del" />
      <Side
        heading={headings[1]}
        text={before === after ? 'Another one' : after}
        passages={marked?.[1]}
        Mark="ins"
      />
    </div>
  );
}

export function Changes({ of, headings = ['Before', 'After'] }: { of: FieldChange[]; headings?: Headings }) {
  return (
    <dl className="changes">
      {of.map((change, index) => (
        <Change key={index} {...change} headings={headings} />
      ))}
    </dl>
  );
}
