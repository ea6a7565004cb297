import { searchTypes, type SearchResult } from '@cairn/contracts';
import { Badge, Day } from '@cairn/ui';
import { Link } from 'react-router-dom';

const MARKS: Partial<Record<string, string>> = { '&amp;': '&', '&lt;': '<', '&gt;': '>', '&quot;': '"' };

/** The snippet is taken apart rather than trusted as HTML. */
function Snippet({ html }: { html: string }) {
  const pieces = html
    .split(/<\/?mark>/)
    .map((piece) => piece.replace(/&\w+;/g, (name) => MARKS[name] ?? name));
  return <p>{pieces.map((piece, index) => (index % 2 ? <mark key={index}>{piece}</mark> : piece))}</p>;
}

export function SearchResults({ results }: { results: SearchResult[] }) {
  return (
    <ol className="news results">
      {results.map(({ type, id, title, url, date, snippet, page }) => (
        <li key={type + id}>
          <h2>{type === 'document' ? <a href={url}>{title}</a> : <Link to={url}>{title}</Link>}</h2>
          <p className="row byline">
            <Badge>{searchTypes[type]}</Badge>
            <Day of={date} />
            {page && <span>{`Page ${page}`}</span>}
          </p>
          <Snippet html={snippet} />
        </li>
      ))}
    </ol>
  );
}
