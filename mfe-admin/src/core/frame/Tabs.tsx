import { Link, useSearchParams } from 'react-router-dom';

/** The tab that `?when=` names, or else the first. */
export function useTab<Tab extends string>(tabs: Record<Tab, string>) {
  const asked = useSearchParams()[0].get('when');
  const names = Object.keys(tabs) as [Tab, ...Tab[]];
  return names.find((name) => name === asked) ?? names[0];
}

/** They are links, so each part of a list has an address and Back works. */
export function Tabs({ label, tabs }: { label: string; tabs: Record<string, string> }) {
  const current = useTab(tabs);
  return (
    <nav className="tabs" aria-label={label}>
      {Object.entries(tabs).map(([name, text]) => (
        <Link key={name} to={`?when=${name}`} aria-current={name === current || undefined} preventScrollReset>
          {text}
        </Link>
      ))}
    </nav>
  );
}
