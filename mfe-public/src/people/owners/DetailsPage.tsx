import { MY_LOT, type OwnDetails } from '@cairn/contracts';
import {
  Button,
  ButtonLink,
  DeadEnd,
  ErrorSummary,
  PageHeading,
  QueryState,
  TextArea,
  TextField,
  useApiQuery,
  useFormAction,
} from '@cairn/ui';
import { useParams } from 'react-router-dom';
import { Ticks } from '../subscribers/ChoiceFields';
import { boxName } from '../subscribers/subscription-forms';
import { getNoticeChoice } from './describe-notice';
import { myLotQuery } from './owners.queries';
import { OwnersOnly } from './OwnersOnly';

const LISTING: [string, string][] = [
  ['name', 'List my name and lot, with its street address'],
  ['phone', 'List my phone too'],
  ['email', 'List my email too'],
];

/** A native POST, so that a refusal comes back with what is now stored as well as what was typed. */
function DetailsForm({ person }: { person: OwnDetails }) {
  const { id, email, notice, listing, updatedAt } = person;
  const { problem, field } = useFormAction();
  const stored = (name: 'address' | 'phone' | 'otherPhone' | 'email') => ({
    ...field(name),
    defaultValue: problem?.typed[name] ?? person[name] ?? '',
  });
  const isShown: Record<string, unknown> = {
    name: listing,
    phone: listing?.showsPhone,
    email: listing?.showsEmail,
  };
  const listed = LISTING.map(([part]) => part).filter((part) =>
    problem ? problem.typed[boxName('listing', part)] : isShown[part],
  );
  const choice = getNoticeChoice(notice);

  return (
    <form method="post" className="card stack" noValidate>
      <ErrorSummary problem={problem} />
      <TextArea
        {...stored('address')}
        label="Mailing address"
        hint="Leave it empty to get letters at your lot."
        autoComplete="street-address"
        rows={3}
      />
      <TextField {...stored('phone')} label="Phone" type="tel" autoComplete="tel" isOptional />
      <TextField {...stored('otherPhone')} label="Other numbers" autoComplete="off" isOptional />
      <TextField
        {...stored('email')}
        label="Email"
        hint="A new one takes effect when you open the link that we send to it."
        type="email"
        autoComplete="email"
      />
      <Ticks
        name="notice"
        label="How should notice of meetings reach you?"
        hint={
          notice.reason === 'paper-for-all'
            ? 'The association sends every owner a letter. You can have an email as well.'
            : 'If email fails to reach you, you get a letter. You can change this at any time.'
        }
        options={[
          ['paper', 'On paper, by mail'],
          [
            'email',
            email ? `I agree to get notice by email, at ${email}` : 'By email, once I have confirmed one',
          ],
        ]}
        chosen={[problem?.typed.notice ?? choice]}
        isOneOnly
      />
      <Ticks
        name="listing"
        label="Owners’ directory"
        hint="Only owners who have signed in can see it."
        options={LISTING}
        chosen={listed}
      />
      <p className="row">
        <Button type="submit">Save Details</Button>
        <ButtonLink to={MY_LOT} look="outline">
          Cancel
        </ButtonLink>
      </p>
      <input type="hidden" name="id" value={id} />
      <input type="hidden" name="updatedAt" value={updatedAt} />
      <input type="hidden" name="noticeWas" value={choice} />
      {listing && <input type="hidden" name="wasListed" value="yes" />}
    </form>
  );
}

function Details() {
  const { id } = useParams();
  return (
    <QueryState query={useApiQuery(myLotQuery)} failure="Failed to fetch your details">
      {({ people }) => {
        const person = people.find((one) => one.id === id);
        return person ? (
          <div className="page page-narrow stack">
            <PageHeading title="Change Details" subtitle={person.name ?? undefined} />
            <DetailsForm person={person} />
          </div>
        ) : (
          <DeadEnd title="Page Not Found" text="These are not your details.">
            <ButtonLink to={MY_LOT}>Go to My Lot</ButtonLink>
          </DeadEnd>
        );
      }}
    </QueryState>
  );
}

export function DetailsPage() {
  return (
    <OwnersOnly>
      <Details />
    </OwnersOnly>
  );
}
