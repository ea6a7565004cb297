import {
  mailStates,
  formatDate,
  formatTime,
  type MailState,
  type MeetingNotice,
  type NoticeRecipient,
  toLocalDate,
} from '@cairn/contracts';
import { QueryState } from '@cairn/ui';
import { useQuery } from '@tanstack/react-query';
import { recipientsQuery } from './meeting-notices.queries';

/** Those who could not be mailed, and those whose mail of this notice was refused. */
const isUnreached = ({ way, outcome }: NoticeRecipient) => way !== 'email' || outcome === 'refused';

/** The site knows only that a mail server accepted the mail, not that anyone read it. */
export const OUTCOMES: Record<MailState, string> = {
  ...mailStates,
  sent: 'Accepted by the mail server',
  waiting: 'Waiting to be sent',
  saved: 'Not sent: the site had no mail server',
  stopped: 'Not sent: a later notice replaced it',
  skipped: 'Not sent: they had left the list, or their email had stopped working',
};

export function describeOutcome({
  outcome,
  outcomeAt,
  refusal,
}: Pick<NoticeRecipient, 'outcome' | 'outcomeAt' | 'refusal'>) {
  const when = outcomeAt && `${formatDate(outcomeAt)} at ${formatTime(outcomeAt)}`;
  return [outcome && OUTCOMES[outcome], when].filter(Boolean).join(', ') + (refusal ? ` (${refusal})` : '');
}

/** A mail can bounce days later, and the record must not suggest that the letters covered it. */
function explainLabel({ way, outcomeAt }: NoticeRecipient, { lettersPosted }: MeetingNotice) {
  if (way !== 'email') return 'Not reached by email';
  return outcomeAt && lettersPosted && toLocalDate(outcomeAt) > lettersPosted.on
    ? 'Their email came back after the letters were mailed, so they still need one'
    : 'Their email was refused';
}

interface GroupProps {
  title: string;
  people: NoticeRecipient[];
  listDetails: (person: NoticeRecipient) => (string | null)[];
}

function Group({ title, people, listDetails }: GroupProps) {
  if (people.length === 0) return null;
  return (
    <div>
      <h3>{`${title} (${people.length.toLocaleString('en-US')})`}</h3>
      <ul className="notice-people">
        {people.map((person) => (
          <li key={person.subscriberId}>
            <b>{person.name ?? 'No name'}</b>
            {listDetails(person).map((detail, index) => (
              <span key={index}>{detail}</span>
            ))}
          </li>
        ))}
      </ul>
    </div>
  );
}

export function Recipients({ notice }: { notice: MeetingNotice }) {
  const { erased, reach } = notice;
  return (
    <QueryState query={useQuery(recipientsQuery(notice))} failure="Failed to fetch the recipients">
      {(people) => (
        <>
          {reach.email + reach.post + reach.none === 0 && <p>Nobody was on the list for meetings.</p>}
          {erased > 0 && (
            <p className="notice">
              {erased === 1
                ? 'One resident has since been deleted. Their details have left this record, and its counts still include them.'
                : `${erased} residents have since been deleted. Their details have left this record, and its counts still include them.`}
            </p>
          )}
          <Group
            title="Not reached by email or post"
            people={people.filter((person) => isUnreached(person) && !person.address)}
            listDetails={({ phone }) => [phone ?? 'No phone', 'No mailing address']}
          />
          <Group
            title="On the address labels"
            people={people.filter((person) => isUnreached(person) && person.address)}
            listDetails={(person) => [person.address, explainLabel(person, notice)]}
          />
          <Group
            title="By email"
            people={people.filter(({ way }) => way === 'email')}
            listDetails={(person) => [person.email, describeOutcome(person)]}
          />
        </>
      )}
    </QueryState>
  );
}
