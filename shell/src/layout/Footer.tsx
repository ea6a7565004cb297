import { formatMonth, formatYear } from '@cairn/contracts';
import {
  EmailLink,
  NameList,
  PhoneLinks,
  PlainText,
  Ridges,
  StoneMark,
  useSettings,
  useUser,
} from '@cairn/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { communityLinks, mainLinks, QUICK_LINKS_ID } from './links';
import { useMoreLinks } from './useMoreLinks';
import { useOwnerLink } from './useOwnerLink';

interface LinksProps {
  title: string;
  id?: string;
  links: typeof mainLinks;
  children?: ReactNode;
}

function Links({ title, id, links, children }: LinksProps) {
  return (
    <nav id={id} aria-label={title}>
      <h2>{title}</h2>
      {links.map(({ to, label }) => (
        <Link key={to} to={to}>
          {label}
        </Link>
      ))}
      {children}
    </nav>
  );
}

export function Footer({ version }: { version: string }) {
  const { name, neighbourhoods, email, phone, phoneParts, mailingAddress, lastPublicChange } = useSettings();
  const user = useUser();
  const ownerLink = useOwnerLink();
  const more = useMoreLinks();
  const now = new Date().toISOString();

  return (
    <>
      <Ridges />
      <div className="footer-ground">
        <div className="wrap footer-columns">
          <div>
            <StoneMark />
            <h2>{name}</h2>
            {neighbourhoods.length > 0 && <NameList names={neighbourhoods} />}
          </div>
          <Links
            title="Quick Links"
            id={QUICK_LINKS_ID}
            links={mainLinks.filter(({ isExtra }) => !isExtra)}
          />
          <Links title="More" links={[...mainLinks.filter(({ isExtra }) => isExtra), ...more]} />
          <Links title="Community" links={communityLinks}>
            {/* The gateway renders this page, so it needs a plain link. */}
            <a href="/status">Emergency Status</a>
          </Links>
          {(email ?? phone ?? mailingAddress) && (
            <div>
              <h2>Contact</h2>
              {email && <EmailLink to={email} />}
              {phone && <PhoneLinks parts={phoneParts} />}
              {mailingAddress && <PlainText>{mailingAddress}</PlainText>}
            </div>
          )}
        </div>
        <div className="wrap">
          <div className="footer-small">
            <p suppressHydrationWarning>{`© ${formatYear(now)} ${name}`}</p>
            <p>{`Last updated: ${formatMonth(lastPublicChange)} | Version ${version}`}</p>
            {/* With no JavaScript a phone has no drawer, so the way in is here too. */}
            {ownerLink && <Link {...ownerLink} />}
            {!user && <Link to="/login">Board sign-in</Link>}
          </div>
        </div>
      </div>
    </>
  );
}
