import {
  formatDateTime,
  formatLongDate,
  formatTally,
  listMotionPeople,
  searchTypes,
  toWallClock,
  type Motion,
  type SearchResult,
  type SearchType,
} from '@cairn/contracts';
import { Badge, Day, Facts, PhoneLinks, VisibilityBadge } from '@cairn/ui';
import { Link } from 'react-router-dom';
import { Related, StandingBadge } from '../../record/library/Standing';

const MARKS: Partial<Record<string, string>> = { '&amp;': '&', '&lt;': '<', '&gt;': '>', '&quot;': '"' };

/** The text is parsed rather than trusted as HTML. */
function Marked({ html }: { html: string }) {
  const pieces = html
    .split(/<\/?mark>/)
    .map((piece) => piece.replace(/&\w+;/g, (name) => MARKS[name] ?? name));
  return pieces.map((piece, index) => (index % 2 ? <mark key={index}>{piece}</mark> : piece));
}

function Excerpt({ title, snippet, phoneParts, motion }: SearchResult) {
  if (phoneParts)
    return (
      <p className="numbers">
        <PhoneLinks parts={phoneParts} />
      </p>
    );
  // A short motion's title already holds its whole wording.
  const isInTitle = (motion && title.endsWith(motion.wording)) || snippet.replace(/<.*?>/g, '') === title;
  return isInTitle ? null : (
    <p>
      <Marked html={snippet} />
    </p>
  );
}

function Vote({ motion }: { motion: Motion }) {
  const facts = [['Vote', formatTally(motion)] as const, ...listMotionPeople(motion)];
  return (
    <>
      <Facts inline of={Object.fromEntries(facts.map(([label, words]) => [`${label}:`, words]))} />
      {motion.isAmended && (
        <p>
          <Link to={`/meeting-notes/${motion.meetingNoteId}#amendments`}>Corrected by an amendment</Link>
        </p>
      )}
    </>
  );
}

/** An all-day event starts at midnight. */
const formatStart = (date: string) =>
  (toWallClock(date).endsWith('T00:00') ? formatLongDate : formatDateTime)(date);

/** When these last changed says nothing to a reader. */
const UNDATED: SearchType[] = ['page', 'board-member', 'link', 'emergency-numbers'];

function Result(result: SearchResult) {
  const { type, title, markedTitle, url, date, page, missingWords, isBoardOnly, document, motion } = result;
  return (
    <li>
      {/* A whole page load, so that the browser finds the motion or update on it and goes there. */}
      <h2>
        <a href={url}>{markedTitle ? <Marked html={markedTitle} /> : title}</a>
      </h2>
      <p className="row byline">
        {document?.standing ? <StandingBadge entry={document} /> : <Badge>{searchTypes[type]}</Badge>}
        {motion?.meeting.state === 'draft' && <Badge tone="caution">Draft minutes</Badge>}
        <VisibilityBadge of={isBoardOnly ? 'board' : result.isOwnersOnly ? 'owners' : 'public'} />
        {type === 'event' ? (
          <time dateTime={date}>{formatStart(date)}</time>
        ) : (
          !UNDATED.includes(type) && <Day of={date} />
        )}
        {page && <span>{`Page ${page}`}</span>}
      </p>
      <Excerpt {...result} />
      {motion && <Vote motion={motion} />}
      {document && <Related entry={document} />}
      {missingWords && <p className="muted missing">{`Does not have: ${missingWords.join(', ')}`}</p>}
    </li>
  );
}

const toList = (results: SearchResult[]) => (
  <ol className="news results">
    {results.map((result) => (
      <Result key={result.url + result.id} {...result} />
    ))}
  </ol>
);

export function SearchResults({ results }: { results: SearchResult[] }) {
  const firstPartial = results.findIndex(({ missingWords }) => missingWords);
  if (firstPartial <= 0) return toList(results);
  return (
    <>
      {toList(results.slice(0, firstPartial))}
      <p className="notice">The rest have only some of your words.</p>
      {toList(results.slice(firstPartial))}
    </>
  );
}
