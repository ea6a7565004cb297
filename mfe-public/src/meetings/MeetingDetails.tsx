import { agendaOf, MINUTES_ATTACHED, type MeetingNote } from '@cairn/contracts';
import { NewTabLink, PlainText } from '@cairn/ui';
import type { ReactNode } from 'react';
import { Attachments } from '../documents/Attachments';
import { Agenda, Byline, PdfButton } from './MeetingParts';

interface MeetingDetailsProps {
  note: MeetingNote;
  heading: 'h2' | 'h3';
  /** Stands beside the PDF and the recording. */
  action: ReactNode;
}

/** Everything under a note's title, in its dialog and on its own page. */
export function MeetingDetails({ note, heading: Heading, action }: MeetingDetailsProps) {
  const { id, title, attendees, summary, content, pdfUrl, minutesPath, recordingUrl, documentCount } = note;
  const agenda = agendaOf(note);
  // The file may be for the board only, or have been removed.
  const isFileMissing = content === MINUTES_ATTACHED && documentCount === 0 && !pdfUrl;
  const parts = {
    Summary: <PlainText>{summary}</PlainText>,
    Attendees: attendees && <PlainText>{attendees}</PlainText>,
    Agenda: agenda.length > 0 && <Agenda items={agenda} />,
    'Full Notes': (
      <PlainText>
        {isFileMissing ? 'The full minutes are not on the site. Ask the board for a copy.' : content}
      </PlainText>
    ),
  };
  return (
    <>
      <Byline of={note} />
      <div className="row on-screen">
        {(pdfUrl ?? minutesPath) && <PdfButton of={note} />}
        {recordingUrl && (
          <NewTabLink href={recordingUrl} icon="play" about={title}>
            Recording
          </NewTabLink>
        )}
        {action}
      </div>
      {Object.entries(parts).map(
        ([name, part]) =>
          part && (
            <section key={name} className="part">
              <Heading>{name}</Heading>
              {part}
            </section>
          ),
      )}
      {documentCount > 0 && <Attachments kind="meeting-notes" id={id} heading={Heading} />}
    </>
  );
}
