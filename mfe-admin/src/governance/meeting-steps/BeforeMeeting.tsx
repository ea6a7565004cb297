import {
  arrangePacket,
  boardPacketPath,
  formatDate,
  formatNoticePeriod,
  meetingPacketPath,
  noticeKinds,
  packetOmissions,
  type AttachedDocument,
  type CalendarEvent,
  type NoticePreview,
} from '@cairn/contracts';
import { ButtonLink, NewTabLink, PlainText, VisibilityBadge } from '@cairn/ui';
import { Link } from 'react-router-dom';
import { Prompt } from '../meeting-notices/DueList';
import { NOTICE_BUTTONS } from '../meeting-notices/GiveNoticeDialog';
import { recordPath } from '../meeting-notices/paths';
import { StepButton } from './Step';

export function Agenda({ event: { id, agenda } }: { event: CalendarEvent }) {
  return (
    <>
      {agenda ? (
        <PlainText>{agenda}</PlainText>
      ) : (
        <p className="muted">Residents find it from the home page.</p>
      )}
      <StepButton dialog="agenda" id={id} icon="edit">
        {agenda ? 'Edit Agenda' : 'Write the Agenda'}
      </StepButton>
    </>
  );
}

export function Packet({ event, documents }: { event: CalendarEvent; documents: AttachedDocument[] }) {
  const hasBoardCopy = documents.some(({ visibility }) => visibility === 'board');
  return (
    <>
      <p className="muted">
        One PDF of the agenda and the meeting’s documents.
        {hasBoardCopy && ' What is for the board only is in the board’s copy alone.'}
      </p>
      {documents.length > 0 && (
        <ol className="packet-contents">
          {arrangePacket(documents).map((document) => (
            <li key={document.id}>
              {document.originalName} <VisibilityBadge of={document.visibility} />
              {document.omission && (
                <p className="muted">
                  {`${packetOmissions[document.omission]} The packet only links to it.`}
                  {document.omission === 'type' && ' To include it, save it as a PDF and add that.'}
                </p>
              )}
            </li>
          ))}
        </ol>
      )}
      <div className="row">
        <StepButton dialog="documents" id={event.id} icon="upload">
          {documents.length > 0 ? 'Change Documents' : 'Add Documents'}
        </StepButton>
        {(event.agenda || documents.length > 0) && (
          <NewTabLink href={meetingPacketPath(event)} icon="download" about={event.title}>
            Packet (PDF)
          </NewTabLink>
        )}
        {hasBoardCopy && (
          <NewTabLink href={boardPacketPath(event)} icon="lock" about={event.title}>
            Board’s Copy (PDF)
          </NewTabLink>
        )}
      </div>
    </>
  );
}

export function Notice({ notice }: { notice: NoticePreview }) {
  const { eventId, rule, posting, refusal, need, given } = notice;
  const [latest] = given;
  return (
    <>
      {given.map(({ id, kind, givenAt, givenBy }) => (
        <p key={id}>
          <Link
            to={recordPath(id)}
          >{`${noticeKinds[kind]}, given on ${formatDate(givenAt)} by ${givenBy}`}</Link>
        </p>
      ))}
      {!latest && (
        <p className="muted">
          {refusal ?? 'It is posted on the site and emailed to residents. You read it first.'}
          {posting && rule && ` Its rule is “${rule.name}”: ${formatNoticePeriod(rule)}.`}
        </p>
      )}
      {posting && <Prompt of={notice} />}
      {(posting ?? latest) && (
        <div className="row">
          {posting && (
            <StepButton dialog="notice" id={eventId} icon="flag">
              {NOTICE_BUTTONS[posting.kind]}
            </StepButton>
          )}
          {latest && !need && (
            <>
              <ButtonLink to={`${recordPath(latest.id)}/sheet`} look="outline" icon="pin">
                Bulletin Board Sheet
              </ButtonLink>
              <ButtonLink
                to={`${recordPath(latest.id)}/${latest.isByLot ? 'letters' : 'labels'}`}
                look="outline"
                icon="mail"
              >
                {latest.isByLot ? 'Letters' : 'Address Labels'}
              </ButtonLink>
            </>
          )}
        </div>
      )}
    </>
  );
}
