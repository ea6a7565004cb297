import { formatEventDays, type MailState, type MeetingNotice } from '@cairn/contracts';
import { ArrowLink, Button, ButtonLink, Facts, PageHeading, QueryState, Section, useDialog } from '@cairn/ui';
import { useQuery } from '@tanstack/react-query';
import { Link, useParams } from 'react-router-dom';
import { MeetingButton } from '../../calendar/events/MeetingButton';
import { noticeQuery } from './meeting-notices.queries';
import { NotesForm } from './NotesForm';
import { describeNote, listOpeningFacts, listRunFacts } from './notice-facts';
import { NoticeLots } from './NoticeLots';
import { NOTICES_PATH, recordPath } from './paths';
import { Posting } from './Posting';
import { OUTCOMES, Recipients } from './Recipients';
import { formatResidents } from '../../people/mailings/format-residents';

function describeMail({ reach, outcomes }: MeetingNotice) {
  const states = (Object.keys(OUTCOMES) as MailState[]).filter((state) => outcomes[state]);
  return (
    <>
      {reach.lots ? 'For owners, and anyone else who is subscribed' : `For ${formatResidents(reach.email)}`}
      <ul>
        {states.map((state) => (
          <li key={state}>{`${OUTCOMES[state]} (${outcomes[state]?.toLocaleString('en-US')})`}</li>
        ))}
      </ul>
    </>
  );
}

function NoticeRecord({ notice }: { notice: MeetingNotice }) {
  const { id, meeting, posting, reach, followedById } = notice;
  const { declined = 0, lots } = reach;
  const hasResidents = !lots || reach.email + reach.post + reach.none > 0;
  const dialog = useDialog();
  return (
    <article className="notice-record stack-wide">
      <div className="stack">
        <PageHeading title="Record of Notice" subtitle={`${meeting.title}, ${formatEventDays(meeting)}`} />
        {followedById && (
          <p className="notice">
            A <Link to={recordPath(followedById)}>later notice</Link> of this meeting has been given.
          </p>
        )}
        <div className="quick-actions">
          {lots && (
            <>
              <ButtonLink to={`${recordPath(id)}/letters`} icon="mail">
                Letters
              </ButtonLink>
              <ButtonLink to={`${recordPath(id)}/certificate`} icon="file">
                Certificate
              </ButtonLink>
            </>
          )}
          <ButtonLink to={`${recordPath(id)}/sheet`} icon="pin">
            Bulletin Board Sheet
          </ButtonLink>
          {hasResidents && (
            <ButtonLink to={`${recordPath(id)}/labels`} look={lots && 'outline'} icon="mail">
              Address Labels
            </ButtonLink>
          )}
          <Button look="outline" icon="edit" onClick={() => dialog.open('note')}>
            Note What Was Done
          </Button>
          <Button look="outline" icon="print" onClick={() => print()}>
            Print Record
          </Button>
        </div>
        {notice.eventId && <MeetingButton eventId={notice.eventId} about={meeting.title} />}
        <Facts
          of={{
            ...listOpeningFacts(notice),
            Email: describeMail(notice),
            ...listRunFacts(notice),
            [lots ? 'Address labels' : 'Post']:
              (!lots || reach.post > 0) &&
              `For ${formatResidents(reach.post)} ${lots ? 'with no lot and no working email' : 'whom email does not reach'}`,
            'Neither way':
              reach.none > 0 &&
              `${formatResidents(reach.none)} with ${lots ? 'no lot, ' : ''}no working email and no mailing address`,
            'Not sent to':
              declined > 0 &&
              `${formatResidents(declined)} ${lots ? 'with no lot ' : ''}who had turned off email about meetings`,
            'Sheet pinned up': describeNote(notice.pinned),
            [lots ? 'Labeled letters mailed' : 'Letters mailed']:
              (!lots || notice.lettersPosted) && describeNote(notice.lettersPosted),
          }}
        />
      </div>
      <Section title="What Was Posted and Sent">
        <Posting of={posting} />
      </Section>
      {lots && (
        <Section title="To Each Lot">
          <NoticeLots notice={notice} />
        </Section>
      )}
      {hasResidents && (
        <Section title={lots ? 'To Residents Who Own No Lot' : 'To Whom'}>
          <Recipients notice={notice} />
        </Section>
      )}
      <p className="muted">
        {`This record says what the site did and what the board noted. It does not say whether any law or bylaw has been met. Record ${id}.`}
      </p>
      {dialog.name === 'note' && <NotesForm notice={notice} />}
    </article>
  );
}

export function RecordPage() {
  const { id = '' } = useParams();
  return (
    <>
      <ArrowLink to={`${NOTICES_PATH}?when=given`} isBack>
        Back to Notices
      </ArrowLink>
      <QueryState query={useQuery(noticeQuery(id))} failure="Failed to fetch the notice">
        {(notice) => <NoticeRecord key={id} notice={notice} />}
      </QueryState>
    </>
  );
}
