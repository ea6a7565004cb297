import type { Vote } from '@cairn/contracts';
import { ArrowLink, ButtonLink, PageHeading, QueryState, Section, useDialog } from '@cairn/ui';
import { useQuery } from '@tanstack/react-query';
import { useParams } from 'react-router-dom';
import { meetingStepsPath } from '../../../calendar/meetings/meetings';
import { HistoryButton } from '../../../core/frame/HistoryButton';
import { Closed } from '../count/Closed';
import { RulingForm } from '../count/RulingForm';
import { Sealed } from '../count/Sealed';
import { describeMeeting } from '../describe';
import { Draft } from './Draft';
import { Open } from './Open';
import { Entries } from '../parts';
import { Proxies } from './Proxies';
import { Questions } from './Questions';
import { Roll } from './Roll';
import { Turnout } from './Turnout';
import { entriesQuery, resultQuery, voteQuery } from '../votes.queries';

function OnRecord({ id }: { id: string }) {
  return (
    <QueryState query={useQuery(entriesQuery(id))} failure="Failed to fetch the rulings">
      {(entries) =>
        entries.length > 0 && (
          <Section title="On Record">
            <Entries of={entries} />
          </Section>
        )
      }
    </QueryState>
  );
}

function Counted({ vote }: { vote: Vote }) {
  const Step = vote.state === 'sealed' ? Sealed : Closed;
  return (
    <QueryState query={useQuery(resultQuery(vote.id))} failure="Failed to fetch the result">
      {(result) => (
        <>
          <Step vote={vote} result={result} />
          <OnRecord id={vote.id} />
          <Section title="Turnout">
            <Turnout of={result} hasMeeting={vote.eventId !== null} />
          </Section>
          {vote.eventId && vote.allowsProxies && <Proxies vote={vote} />}
          <Roll vote={vote} />
        </>
      )}
    </QueryState>
  );
}

function Steps({ vote }: { vote: Vote }) {
  const { id, state, title, meeting } = vote;
  const { name } = useDialog();
  return (
    <>
      <PageHeading
        title={state === 'cancelled' ? `Cancelled: ${title}` : title}
        subtitle={`${describeMeeting(vote)}${vote.secret ? ' · Secret' : ''}`}
        action={
          <div className="row">
            {meeting && (
              <ButtonLink to={meetingStepsPath(meeting.id)} look="outline" icon="calendar">
                Meeting
              </ButtonLink>
            )}
            <HistoryButton id={id} about={title} look="outline" />
          </div>
        }
      />
      {state === 'draft' && <Draft vote={vote} />}
      {state === 'open' && <Open vote={vote} />}
      {(state === 'closed' || state === 'sealed') && <Counted vote={vote} />}
      {(state === 'open' || state === 'cancelled') && <OnRecord id={id} />}
      {state === 'cancelled' && <Questions vote={vote} />}
      {name === 'ruling' && <RulingForm id={id} about="words" />}
    </>
  );
}

/** Takes a vote from its draft to the minutes. */
export function VotePage() {
  const { id = '' } = useParams();
  return (
    <>
      <ArrowLink to="/admin/votes" isBack>
        Back to Votes
      </ArrowLink>
      <QueryState query={useQuery(voteQuery(id))} failure="Failed to fetch the vote">
        {(vote) => <Steps vote={vote} />}
      </QueryState>
    </>
  );
}
