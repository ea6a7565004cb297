import { ButtonLink, DeadEnd } from '@cairn/ui';
import { mainLinks, moreLinks } from './layout/links';

const WAYS_ON = [...mainLinks, ...moreLinks];

export function NotFoundPage() {
  return (
    <DeadEnd title="404 Page Not Found" text="Did you forget to add the page to the router?">
      {WAYS_ON.map(({ to, label }) => (
        <ButtonLink key={to} to={to} look="outline">
          {label}
        </ButtonLink>
      ))}
    </DeadEnd>
  );
}
