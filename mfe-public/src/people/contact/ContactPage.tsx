import { REQUESTS_PAGE } from '@cairn/contracts';
import { ButtonLink, PageHeading, toast, useApiQuery, useSettings, type PageLoader } from '@cairn/ui';
import { useEffect } from 'react';
import { useNavigate, useSearchParams, Link } from 'react-router-dom';
import { boardQuery } from '../members/members.queries';
import { Outcome } from '../subscribers/Outcome';
import { ContactDetails } from './ContactDetails';
import { ContactForm } from './ContactForm';
import { SENT, sentTo, thanksPath } from './send-message';

function Thanks({ name }: { name?: string }) {
  // An earlier failure may still be showing.
  useEffect(() => toast(null), []);
  return (
    <Outcome title={SENT}>
      <p>{sentTo(name)} The answer will come to your email.</p>
      <p className="row">
        <ButtonLink to="/">Back to Home</ButtonLink>
        <ButtonLink to="/contact" look="outline">
          Write Another
        </ButtonLink>
      </p>
    </Outcome>
  );
}

export function ContactPage() {
  const [search] = useSearchParams();
  const navigate = useNavigate();
  const { takesRequests } = useSettings();
  // The form does not wait for the members: without them, a message still reaches the board.
  const members = useApiQuery(boardQuery).data?.filter(({ canContact }) => canContact) ?? [];
  const named = (parameter: string) => members.find(({ id }) => id === search.get(parameter));
  const memberId = named('member')?.id ?? '';

  return (
    <div className="page page-narrow stack">
      <PageHeading
        title="Contact Us"
        subtitle="Ask a question or report a problem. In an emergency, call 911."
      />
      {search.has('sent') ? (
        <Thanks name={named('sent')?.name} />
      ) : (
        <>
          {takesRequests && (
            <p>
              For a repair, an approval or papers, <Link to={REQUESTS_PAGE}>make a request</Link>. You can add
              photos, and follow it.
            </p>
          )}
          <div className="card">
            <ContactForm
              key={memberId}
              memberId={memberId}
              choices={members}
              onSent={(recipientId) =>
                location.pathname === '/contact' && void navigate(thanksPath(recipientId), { replace: true })
              }
            />
          </div>
        </>
      )}
      <ContactDetails />
    </div>
  );
}

export const loadContactPage: PageLoader = ({ read }) => read(boardQuery);
