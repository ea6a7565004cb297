import { formatEventDays, formatEventHours, type MeetingNote } from '@cairn/contracts';
import {
  ArrowLink,
  ButtonLink,
  EmptyState,
  PageHeading,
  QueryState,
  useDialog,
  useSettings,
} from '@cairn/ui';
import { useQuery } from '@tanstack/react-query';
import { useParams, useSearchParams } from 'react-router-dom';
import { EventDialogs } from '../../calendar/events/EventDialogs';
import { EditMeeting } from '../../record/meetings/EditMeeting';
import { MeetingForm } from '../../record/meetings/MeetingForm';
import { ApproveForm } from '../../record/minutes/ApproveForm';
import { GiveNoticeDialog, NOTICE_BUTTONS } from '../meeting-notices/GiveNoticeDialog';
import { MeetingVotes } from '../votes/MeetingVotes';
import { Approval, Minutes, NoMinutes } from './AfterMeeting';
import { AgendaForm } from './AgendaForm';
import { Agenda, Notice, Packet } from './BeforeMeeting';
import './meeting-steps.css';
import { meetingStepsQuery } from './meeting-steps.queries';
import { getProgress, stepTitles, type Meeting, type StepName } from './progress';
import { Step, StepButton, StepMarker } from './Step';

interface Props {
  meeting: Meeting;
  note?: MeetingNote;
}

function NextStep({ meeting, note }: Props) {
  const { eventId, posting } = meeting.notice;
  const { next, advice, states } = getProgress(meeting, note);
  const buttons = {
    agenda: { dialog: 'agenda', id: eventId, children: 'Write the Agenda' },
    notice: { dialog: 'notice', id: eventId, children: NOTICE_BUTTONS[posting?.kind ?? 'meeting'] },
    minutes: { dialog: 'minutes', id: eventId, children: 'Write the Minutes' },
    approval: { dialog: 'approve', id: note?.id ?? '', children: 'Mark as Approved' },
  };
  return (
    <section className="card next-step" aria-label="Where it stands">
      {/* Each step says its state in words below. */}
      <ol aria-hidden="true">
        {(Object.keys(stepTitles) as StepName[]).map((name) => (
          <li key={name}>
            <StepMarker name={name} state={states[name]} /> {stepTitles[name]}
          </li>
        ))}
      </ol>
      <div className="heading">
        <p role="status">
          {next && <b>Next: </b>}
          {advice}
        </p>
        {next && <StepButton look="solid" {...buttons[next]} />}
      </div>
    </section>
  );
}

function Dialogs({ meeting: { event, notice }, note }: Props) {
  const { name, id } = useDialog();
  if (name === 'notice') return <GiveNoticeDialog preview={notice} />;
  if (name === 'agenda' && event) return <AgendaForm event={event} />;
  if (name === 'edit' || name === 'documents') return <EventDialogs />;
  if (name === 'minutes') return <MeetingForm />;
  if (name === 'edit-minutes') return <EditMeeting id={id} />;
  return name === 'approve' && note && <ApproveForm note={note} />;
}

function Steps({ meeting }: { meeting: Meeting }) {
  const { event, documents, notice, notes } = meeting;
  const { title, location } = notice.meeting;
  const chosenId = useSearchParams()[0].get('notes');
  const note = notes.find(({ id }) => id === chosenId) ?? notes[0];
  const { hasLots } = useSettings();
  const { states } = getProgress(meeting, note);
  const when = [formatEventDays(notice.meeting), formatEventHours(notice.meeting), location];
  const parts = {
    agenda: event && <Agenda event={event} />,
    packet: event && <Packet event={event} documents={documents} />,
    notice: <Notice notice={notice} />,
    minutes: note ? (
      <Minutes note={note} others={notes.filter((other) => other !== note)} />
    ) : (
      event && <NoMinutes eventId={event.id} />
    ),
    approval: event && <Approval note={note} />,
  };

  return (
    <>
      <PageHeading
        title={event?.status === 'confirmed' ? title : `Cancelled: ${title}`}
        subtitle={when.filter(Boolean).join(' · ')}
        action={
          event && (
            <div className="row">
              <StepButton dialog="edit" id={event.id} icon="edit">
                Edit Meeting
              </StepButton>
              <ButtonLink to={`/calendar/${event.id}`} look="outline" icon="forward">
                View
              </ButtonLink>
            </div>
          )
        }
      />
      <NextStep meeting={meeting} note={note} />
      <ol>
        {(Object.keys(parts) as StepName[]).map(
          (name) =>
            parts[name] && (
              <Step key={name} name={name} state={states[name]}>
                {parts[name]}
              </Step>
            ),
        )}
      </ol>
      {hasLots && (
        <MeetingVotes
          eventId={notice.eventId}
          canAdd={event?.status === 'confirmed' && event.visibility !== 'board'}
        />
      )}
      <Dialogs meeting={meeting} note={note} />
    </>
  );
}

/** Takes one date of a meeting from its agenda to its approved minutes. */
export function MeetingStepsPage() {
  const { eventId = '' } = useParams();
  return (
    <>
      <ArrowLink to="/admin/events" isBack>
        Back to Events
      </ArrowLink>
      <QueryState query={useQuery(meetingStepsQuery(eventId))} failure="Failed to fetch the meeting">
        {(meeting) =>
          meeting ? (
            <Steps meeting={meeting} />
          ) : (
            <>
              <PageHeading title="Meeting Not Found" />
              <EmptyState title="This meeting is no longer on the calendar">
                If it was deleted by mistake, restore it from the Trash.
              </EmptyState>
            </>
          )
        }
      </QueryState>
    </>
  );
}
