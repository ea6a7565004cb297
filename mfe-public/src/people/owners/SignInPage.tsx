import { MY_LOT, toLocalPath } from '@cairn/contracts';
import {
  Button,
  ButtonLink,
  ErrorSummary,
  PageHeading,
  QueryState,
  useApiQuery,
  useFormAction,
  useIsOwner,
  useUser,
  type PageLoader,
} from '@cairn/ui';
import { useSearchParams } from 'react-router-dom';
import { linkQuery } from './owners.queries';
import { WithLots } from './OwnersOnly';
import { SignInForms } from './SignInForms';

const DEAD_LINK = 'That link has been used, or is too old. Ask for a new one here.';

const signedIn = (
  <div className="page sign-in stack">
    <PageHeading title="You are signed in" />
    <p>
      <ButtonLink to={MY_LOT}>Go to My Lot</ButtonLink>
    </p>
  </div>
);

/** Mail filters open links too, so only the button signs in. */
function UseLink({ token }: { token: string }) {
  const { problem } = useFormAction();
  const isOwner = useIsOwner();
  const user = useUser();
  return (
    <QueryState query={useApiQuery(linkQuery(token))} failure="Failed to check the link">
      {(link) => {
        if (!link) return isOwner ? signedIn : <SignInForms next={MY_LOT} notice={DEAD_LINK} />;
        return (
          <div className="page sign-in stack">
            <PageHeading
              title={link.isNewEmail ? 'Confirm Your Email' : 'Owner Sign-In'}
              subtitle={`For ${link.email}`}
            />
            <form method="post" className="card">
              <ErrorSummary problem={problem} />
              <input type="hidden" name="attempt" value={link.attempt} />
              <p>You will stay signed in on this device. If others use it, sign out when you are done.</p>
              {user && <p className="notice">This signs you out of the admin area here.</p>}
              <Button type="submit">{link.isNewEmail ? 'Use This Email' : 'Sign In'}</Button>
            </form>
          </div>
        );
      }}
    </QueryState>
  );
}

export function SignInPage() {
  const [search] = useSearchParams();
  const token = search.get('token');
  const forms = useIsOwner() ? signedIn : <SignInForms next={toLocalPath(search.get('next'), MY_LOT)} />;
  return <WithLots>{token ? <UseLink token={token} /> : forms}</WithLots>;
}

export const loadSignInPage: PageLoader = async ({ read, search }) => {
  const token = search.get('token');
  return token && read(linkQuery(token));
};
