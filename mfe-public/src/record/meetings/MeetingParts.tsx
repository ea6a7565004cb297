import { formatLongDate, isNumbered, type MeetingNote } from '@cairn/contracts';
import { Button, MeetingBadges, NewTabLink } from '@cairn/ui';

export function Byline({
  of,
}: {
  of: Pick<MeetingNote, 'meetingDate' | 'meetingType' | 'visibility' | 'state' | 'duration'>;
}) {
  return (
    <p className="row byline">
      <span>
        <time dateTime={of.meetingDate}>{formatLongDate(of.meetingDate)}</time>
        {of.duration && ` · ${of.duration}`}
      </span>
      <span className="row">
        <MeetingBadges of={of} />
      </span>
    </p>
  );
}

export function Agenda({ items }: { items: string[] }) {
  return (
    <ul className={isNumbered(items) ? undefined : 'bullets'}>
      {items.map((item, place) => (
        <li key={place}>{item}</li>
      ))}
    </ul>
  );
}

/** Leads to the note's PDF link or, without one, to minutes that were uploaded as a PDF. */
export function PdfButton({ of }: { of: Pick<MeetingNote, 'title' | 'pdfUrl' | 'minutesPath'> }) {
  const href = of.pdfUrl ?? of.minutesPath;
  return href ? (
    <NewTabLink href={href} icon="file" about={of.title}>
      PDF
    </NewTabLink>
  ) : (
    <Button look="outline" icon="file" about={`none for ${of.title}`} disabled>
      PDF
    </Button>
  );
}
