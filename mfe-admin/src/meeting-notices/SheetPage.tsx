import {
  formatDate,
  formatEventDays,
  formatEventHours,
  noticeKinds,
  type MeetingNotice,
} from '@cairn/contracts';
import { PlainText } from '@cairn/ui';
import { QrCode } from '../frame/QrCode';
import { PostedDocuments } from './Posting';
import { Printout } from './Printout';

function Sheet({ notice: { givenAt, posting } }: { notice: MeetingNotice }) {
  const { kind, association, lead, meeting, documents, url } = posting;
  const days = formatEventDays(meeting);
  return (
    <article className="notice-sheet stack">
      <header>
        <p>{association}</p>
        <h2>{noticeKinds[kind]}</h2>
      </header>
      <div className="notice-sheet-facts">
        <div>
          <h3>{meeting.title}</h3>
          <p>
            <b>{kind === 'cancellation' ? <s>{days}</s> : days}</b>
          </p>
          <p>{formatEventHours(meeting)}</p>
          {meeting.location && <p>{meeting.location}</p>}
        </div>
        <figure>
          <QrCode url={url} />
          <figcaption>Scan with your phone</figcaption>
        </figure>
      </div>
      <PlainText>{[lead, meeting.description].filter(Boolean).join('\n\n')}</PlainText>
      {meeting.agenda && (
        <section>
          <h4>Agenda</h4>
          <PlainText>{meeting.agenda}</PlainText>
        </section>
      )}
      {documents.length > 0 && (
        <section>
          <h4>Documents on the website</h4>
          <PostedDocuments documents={documents} />
        </section>
      )}
      <footer>
        <p>{`Notice given on ${formatDate(givenAt)}.`}</p>
        <p>{url}</p>
      </footer>
    </article>
  );
}

export function SheetPage() {
  return (
    <Printout title="Notice-Board Sheet" advice="Print one for each notice board, and one for each letter.">
      {(notice) => <Sheet notice={notice} />}
    </Printout>
  );
}
