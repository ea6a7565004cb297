import { MY_LOT } from '@cairn/contracts';
import { Button, ErrorSummary, PageHeading, TextField, useFormAction } from '@cairn/ui';
import { Link } from 'react-router-dom';
import { WithLots } from '../../people/owners/OwnersOnly';

export function CodePage() {
  const { problem, field } = useFormAction();
  return (
    <WithLots>
      <div className="page sign-in stack">
        <PageHeading
          title="Vote Online"
          subtitle="Type the code from the letter that came with your ballot."
        />
        <form method="post" className="card" noValidate>
          <ErrorSummary problem={problem} />
          <TextField
            {...field('token')}
            label="Code"
            hint="Twelve letters and numbers."
            autoComplete="off"
            autoCapitalize="characters"
            spellCheck={false}
          />
          <Button type="submit">See My Ballot</Button>
        </form>
        <p className="muted">
          With no letter, use the link in our email, or sign in to <Link to={MY_LOT}>My Lot</Link>.
        </p>
      </div>
    </WithLots>
  );
}
