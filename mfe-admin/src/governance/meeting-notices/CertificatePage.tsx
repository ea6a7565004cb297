import { formatEventDays, formatEventHours, type MeetingNotice } from '@cairn/contracts';
import { EmptyState, Facts } from '@cairn/ui';
import { formatLots } from '../../people/lots/format-lots';
import { describeNote, listOpeningFacts, listRunFacts } from './notice-facts';
import { NoticeLots } from './NoticeLots';
import { Printout } from './Printout';

function Certificate({ notice }: { notice: MeetingNotice }) {
  const { id, meeting, pinned, reach } = notice;
  if (!reach.lots)
    return (
      <EmptyState title="This notice was not given by lot">Its record can be printed as it is.</EmptyState>
    );
  return (
    <article className="notice-record notice-certificate stack">
      <h2>Certificate of Notice</h2>
      <Facts
        of={{
          Meeting: [meeting.title, formatEventDays(meeting), formatEventHours(meeting), meeting.location]
            .filter(Boolean)
            .join(', '),
          ...listOpeningFacts(notice),
          'On the register': formatLots(reach.lots.total),
          ...listRunFacts(notice),
          'Sheet pinned up': pinned && describeNote(pinned),
        }}
      />
      <NoticeLots notice={notice} />
      <footer className="stack">
        <p>
          I certify that, to the best of my knowledge, this list shows each lot on the association’s register
          on the day of this notice, its owners of record, and what was done to send them the notice.
        </p>
        <div className="signature-lines">
          {['Secretary’s signature', 'Printed name', 'Date'].map((label) => (
            <span key={label}>{label}</span>
          ))}
        </div>
        <p className="muted">
          {`This certificate says what the site did and what the board noted. It does not say whether any law or bylaw has been met. Record ${id}.`}
        </p>
      </footer>
    </article>
  );
}

export function CertificatePage() {
  return (
    <Printout title="Certificate" advice="For the secretary to sign, once the letters are noted as mailed.">
      {(notice) => <Certificate notice={notice} />}
    </Printout>
  );
}
