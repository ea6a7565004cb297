import { Button, ButtonLink, DateBlock, Facts, useDialog, useHydrated } from '@cairn/ui';
import { Link } from 'react-router-dom';
import { Agenda, Byline, PdfButton } from './MeetingParts';
import type { MeetingTeaser } from './meetings.queries';

export function MeetingCard({ note }: { note: MeetingTeaser }) {
  const { id, title, meetingDate, summary, attendees, agenda, moreItems } = note;
  const dialog = useDialog();
  const path = `/meeting-notes/${id}`;
  const items = moreItems > 0 ? [...agenda, `and ${moreItems} more`] : agenda;
  return (
    <li className="card meeting">
      <div className="event-heading">
        <DateBlock of={meetingDate} />
        <h2>
          <Link to={path}>{title}</Link>
        </h2>
      </div>
      <Byline of={note} />
      <p>{summary}</p>
      <Facts of={{ Agenda: items.length > 0 && <Agenda items={items} />, Attendees: attendees }} />
      <div className="row">
        {/* A dialog needs JavaScript. Until hydration, View links to the note's own page. */}
        {useHydrated() ? (
          <Button about={title} onClick={() => dialog.open('view', id)}>
            View
          </Button>
        ) : (
          <ButtonLink to={path} about={title}>
            View
          </ButtonLink>
        )}
        <PdfButton of={note} />
      </div>
    </li>
  );
}
