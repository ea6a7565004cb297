import { describeChoices, type Choices } from '@cairn/contracts';
import { ButtonLink, Facts, type PageLoader } from '@cairn/ui';
import { useSearchParams } from 'react-router-dom';
import { ChoiceFields } from './ChoiceFields';
import { LinkForm, LinkPage, OtherPage } from './LinkPage';
import { Outcome } from './Outcome';
import { subscriptionQuery, getToken } from './subscription-forms';

function Settled({ title, choices }: { title: string; choices: Choices }) {
  return (
    <Outcome title={title}>
      <Facts of={describeChoices(choices)} />
      <p className="row">
        <ButtonLink to="/">Back to Home</ButtonLink>
        <OtherPage page="change">Change What I Get</OtherPage>
      </p>
    </Outcome>
  );
}

const unsubscribed = (
  <Outcome title="You are unsubscribed">
    <p>We will send no more news to this address, not even in an emergency.</p>
    <p className="row">
      <ButtonLink to="/">Back to Home</ButtonLink>
      <ButtonLink to="/subscribe" look="outline">
        Subscribe Again
      </ButtonLink>
    </p>
  </Outcome>
);

export function ConfirmPage() {
  return (
    <LinkPage title="Your Subscription">
      {({ requested, status, ...choices }) =>
        requested ? (
          <LinkForm submitLabel="Confirm My Subscription">
            <p>Press the button, and we will email you as follows.</p>
            <Facts of={describeChoices(requested)} />
          </LinkForm>
        ) : (
          status === 'subscribed' && <Settled title="You are subscribed" choices={choices} />
        )
      }
    </LinkPage>
  );
}

export function ChangePage() {
  const isSaved = useSearchParams()[0].has('saved');
  return (
    <LinkPage title="Choose What You Get">
      {({ status, ...choices }) => {
        if (status === 'pending') return null;
        if (status === 'unsubscribed' || status === 'paper-only') return unsubscribed;
        if (isSaved) return <Settled title="Your choices are saved" choices={choices} />;
        return (
          <LinkForm
            submitLabel="Save My Choices"
            other={<OtherPage page="unsubscribe">Unsubscribe</OtherPage>}
          >
            <ChoiceFields stored={choices} />
          </LinkForm>
        );
      }}
    </LinkPage>
  );
}

export function UnsubscribePage() {
  return (
    <LinkPage title="Unsubscribe">
      {({ status }) =>
        status === 'unsubscribed' ? (
          unsubscribed
        ) : (
          <LinkForm submitLabel="Unsubscribe" other={<OtherPage page="change">Get Fewer Emails</OtherPage>}>
            <p>
              This stops all our news, emergencies too. You could keep only those, or get one email a week.
            </p>
          </LinkForm>
        )
      }
    </LinkPage>
  );
}

export const loadLinkPage: PageLoader = ({ read, search }) => read(subscriptionQuery(getToken(search)));
