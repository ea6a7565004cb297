import { Icon } from '@cairn/ui';
import { Form, Link, useLocation } from 'react-router-dom';

/** A phone has no room for the box, so there it is a link to the page that has one. */
export function SearchBox() {
  const { pathname, search } = useLocation();
  const asked = pathname === '/search' ? (new URLSearchParams(search).get('q') ?? '') : '';
  return (
    <>
      <Form className="search-box" role="search" aria-label="Site" action="/search">
        <input
          key={asked}
          type="search"
          name="q"
          aria-label="Search the site"
          placeholder="Search the site"
          defaultValue={asked}
        />
        <button type="submit" aria-label="Find">
          <Icon name="search" />
        </button>
      </Form>
      <Link className="menu-button search-link" to="/search">
        <Icon name="search" /> Search
      </Link>
    </>
  );
}
