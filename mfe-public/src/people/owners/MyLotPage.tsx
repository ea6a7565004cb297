import { MY_LOT, OWNER_DIRECTORY, REQUESTS_PAGE, type OwnDetails } from '@cairn/contracts';
import {
  Button,
  ButtonLink,
  Facts,
  PageHeading,
  PlainText,
  QueryState,
  useApiQuery,
  useSettings,
} from '@cairn/ui';
import { Link, useSearchParams } from 'react-router-dom';
import { LotDecisions } from './LotDecisions';
import { VoteList } from './VoteList';
import { describeNotice } from './describe-notice';
import { LotCard } from './LotCard';
import { myLotQuery } from './owners.queries';
import { OwnersOnly } from './OwnersOnly';

function describeListing({ listing, phone, email }: OwnDetails) {
  if (!listing) return 'Not listed';
  const shown = [listing.showsPhone && phone && 'phone', listing.showsEmail && email && 'email']
    .filter(Boolean)
    .join(' and ');
  return shown ? `Listed, with your ${shown}` : 'Listed, by name and lot';
}

function PersonCard({ person }: { person: OwnDetails }) {
  const { id, name, email, newEmail, address, phone, otherPhone, notice } = person;
  return (
    <section className="card">
      <h2>{name ?? 'Your Details'}</h2>
      {newEmail && <p className="notice">{`To use ${newEmail}, open the link that we emailed to it.`}</p>}
      <Facts
        of={{
          'Mailing address': address ? <PlainText>{address}</PlainText> : 'The lot’s address',
          Email: email ?? 'None',
          Phone: [phone, otherPhone].filter(Boolean).join(', ') || 'None',
          'Meeting notices': describeNotice(notice),
          Directory: describeListing(person),
        }}
      />
      <p>
        <ButtonLink to={`${MY_LOT}/${id}`} look="outline" icon="edit" about={name ?? undefined}>
          Change Details
        </ButtonLink>
      </p>
    </section>
  );
}

function MyLot() {
  const query = useApiQuery(myLotQuery);
  const { takesRequests } = useSettings();
  const isSaved = useSearchParams()[0].has('saved');
  return (
    <div className="page page-narrow stack">
      <PageHeading
        title={(query.data?.lots.length ?? 0) > 1 ? 'My Lots' : 'My Lot'}
        action={
          <div className="row">
            {takesRequests && (
              <ButtonLink to={REQUESTS_PAGE} look="outline">
                Make a Request
              </ButtonLink>
            )}
            <ButtonLink to={OWNER_DIRECTORY} look="outline">
              Owners’ Directory
            </ButtonLink>
          </div>
        }
      />
      {isSaved && (
        <p className="card good-news" role="status">
          Your details are saved.
        </p>
      )}
      <VoteList isWaiting />
      <QueryState query={query} failure="Failed to fetch your lot">
        {({ lots, people, paymentUrl }) => (
          <>
            {lots.map((lot) => (
              <LotCard key={lot.id} lot={lot} paymentUrl={paymentUrl} />
            ))}
            {people.map((person) => (
              <PersonCard key={person.id} person={person} />
            ))}
            {lots.map((lot) => (
              <LotDecisions key={lot.id} lot={lot} />
            ))}
          </>
        )}
      </QueryState>
      <VoteList />
      <p className="muted">
        To correct a name, a lot or a balance, <Link to="/contact">tell the board</Link>.
      </p>
      <form method="post" action="/logout">
        <Button type="submit" look="outline">
          Sign Out
        </Button>
      </form>
    </div>
  );
}

export function MyLotPage() {
  return (
    <OwnersOnly>
      <MyLot />
    </OwnersOnly>
  );
}
