import { VOTE_MAILING, formatClosing, formatList, type RollLot, type Vote } from '@cairn/contracts';
import { ButtonLink, QueryState, Section } from '@cairn/ui';
import { useQuery } from '@tanstack/react-query';
import { MailingProgress } from '../../../people/mailings/MailingProgress';
import { describeOwners, describeShortfall, hasOtherOwners } from '../describe';
import { NextStep } from '../NextStep';
import { OpenDialogs } from './OpenDialogs';
import { PaperDialogs } from '../paper/PaperDialogs';
import { DialogButton } from '../parts';
import { Proxies } from './Proxies';
import { Questions } from './Questions';
import { Roll } from './Roll';
import { Turnout } from './Turnout';
import { proxiesQuery, rollQuery, turnoutQuery } from '../votes.queries';

function DoorLinks({ vote: { id } }: { vote: Vote }) {
  return (
    <Section title="At the Meeting">
      <div className="row vote-actions">
        <ButtonLink to={`/admin/door/${id}`} look="outline" icon="people">
          Check People In
        </ButtonLink>
        <ButtonLink to={`/admin/door/${id}/screen`} look="outline" icon="play">
          Screen for the Room
        </ButtonLink>
        <ButtonLink to={`/admin/door/${id}/roll`} look="outline" icon="print">
          Print the Roll
        </ButtonLink>
      </div>
    </Section>
  );
}

function OtherOwners({ roll }: { roll: RollLot[] }) {
  return roll.filter(hasOtherOwners).map((lot) => (
    <div key={lot.number} className="notice notice-with-action">
      <p>{`Lot ${lot.number} is on the roll for ${describeOwners(lot)}${lot.way ? ', and has voted' : ''}. For the record date, the register now has ${formatList(lot.registerOwners)}.`}</p>
      <DialogButton dialog="owners" id={lot.number} about={`lot ${lot.number}`} look="quiet">
        Correct the Roll
      </DialogButton>
    </div>
  ));
}

function Ballots({ vote, isOnline }: { vote: Vote; isOnline: boolean }) {
  return (
    <Section
      title="Ballots"
      subtitle={`Voting online ${isOnline ? 'ends' : 'ended'} ${formatClosing(vote.closesAt)}. Paper is taken until you close the vote.`}
    >
      <div className="row vote-actions">
        <DialogButton dialog="ballot" look="solid" icon="plus">
          {vote.secret ? 'Check In Envelopes' : 'Enter Paper Ballots'}
        </DialogButton>
        <ButtonLink to={`/admin/door/${vote.id}/ballots`} look="outline" icon="print">
          Print Ballots
        </ButtonLink>
        {isOnline && (
          <DialogButton dialog="remind" icon="mail">
            Send a Reminder
          </DialogButton>
        )}
      </div>
      <MailingProgress kind={VOTE_MAILING} recordId={vote.id} />
    </Section>
  );
}

export function Open({ vote }: { vote: Vote }) {
  const turnout = useQuery(turnoutQuery(vote.id));
  const { data: roll } = useQuery(rollQuery(vote.id));
  const { data: proxies = [] } = useQuery(proxiesQuery(vote.id));
  const advice = 'Close the vote when every ballot is in. Nobody sees totals before then.';
  return (
    <>
      <NextStep vote={vote} advice={turnout.data ? `${describeShortfall(turnout.data)} ${advice}` : advice}>
        <DialogButton dialog="close">Close the Vote</DialogButton>
      </NextStep>
      {roll && <OtherOwners roll={roll} />}
      <Section title="Turnout">
        <QueryState query={turnout} failure="Failed to fetch the turnout">
          {(standing) => (
            <>
              {turnout.isError && (
                <p className="notice">The site cannot be reached, so these figures may be old.</p>
              )}
              <Turnout of={standing} hasMeeting={vote.eventId !== null} />
              {standing.disputedProxies > 0 && (
                <p className="notice">A disputed proxy is waiting for the chair’s ruling, under Proxies.</p>
              )}
            </>
          )}
        </QueryState>
      </Section>
      <Ballots
        vote={vote}
        isOnline={Math.max(turnout.dataUpdatedAt, turnout.errorUpdatedAt) < Date.parse(vote.closesAt)}
      />
      {vote.eventId && <DoorLinks vote={vote} />}
      {vote.eventId && vote.allowsProxies && <Proxies vote={vote} />}
      <Roll vote={vote} />
      <Questions vote={vote} />
      <Section title="If Plans Change">
        <div className="row vote-actions">
          <DialogButton dialog="extend" icon="clock">
            Change the Closing Time
          </DialogButton>
          {vote.eventId && (
            <DialogButton dialog="adjourn" icon="calendar">
              Adjourn
            </DialogButton>
          )}
          <DialogButton dialog="ruling" icon="note">
            Record a Ruling
          </DialogButton>
          <DialogButton dialog="cancel" icon="close">
            Cancel the Vote
          </DialogButton>
        </div>
      </Section>
      {turnout.data && <OpenDialogs vote={vote} turnout={turnout.data} roll={roll ?? []} />}
      {roll && <PaperDialogs vote={vote} roll={roll} proxies={proxies} />}
    </>
  );
}
