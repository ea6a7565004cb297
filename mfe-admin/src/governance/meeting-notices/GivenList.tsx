import { formatDate, formatEventDays, noticeKinds, type ListedNotice } from '@cairn/contracts';
import { ButtonLink, DateBlock } from '@cairn/ui';
import { recordPath } from './paths';

export function GivenList({ notices }: { notices: ListedNotice[] }) {
  return (
    <ul className="records">
      {notices.map(({ id, kind, meeting, givenAt, givenBy }) => {
        const given = `${noticeKinds[kind]}, given on ${formatDate(givenAt)} by ${givenBy}`;
        return (
          <li key={id} className="card notice-row">
            <div className="dated">
              <DateBlock of={meeting.eventDate} />
              <div>
                <h3>{meeting.title}</h3>
                <p>{formatEventDays(meeting)}</p>
                <p className="muted">{given}</p>
              </div>
            </div>
            <ButtonLink to={recordPath(id)} look="outline" icon="file" about={`${meeting.title}. ${given}`}>
              Record
            </ButtonLink>
          </li>
        );
      })}
    </ul>
  );
}
