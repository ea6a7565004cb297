import { withLinks } from '@cairn/contracts';

const linkTo = (address: string, key: number) => (
  <a key={key} href={address} rel="noreferrer">
    {address}
  </a>
);

/** What someone typed: line breaks are kept, web addresses become links, and nothing is markup. */
export function PlainText({ children }: { children: string }) {
  return (
    <div className="plain-text">
      {children.split(/\n\s*\n/).map((paragraph, index) => (
        <p key={index}>{withLinks(paragraph, linkTo)}</p>
      ))}
    </div>
  );
}
