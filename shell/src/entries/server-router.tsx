// The router as the server's pages get it. Its own Link takes twenty times as long to render as a plain one, which
// would be most of a list's time: https://github.com/remix-run/react-router/issues/14075
// server-router.test.ts fails if the two ever write different HTML.
import { createElement } from 'react';
import { Link as RouterLink, type LinkProps } from 'react-router';

export * from 'react-router';

/** An absolute path that the router would not resolve or normalize. */
const NORMALIZED = /^\/(?:[\w-]+(?:\/[\w-]+)*)?(?:\?[^#]+)?$/;
/** The router hands these on to the element as they are. */
const ATTRIBUTE = /^(?:children$|className$|rel$|aria-)/;

/** Where there is nothing to resolve, this writes what the router's own link would, without its hooks. */
export function Link(props: LinkProps) {
  const { to, replace, preventScrollReset, reloadDocument, ...attributes } = props;
  const isPlain =
    typeof to === 'string' &&
    NORMALIZED.test(to) &&
    Object.keys(attributes).every((name) => ATTRIBUTE.test(name));
  return isPlain ? (
    createElement('a', Object.assign(attributes, { href: to, 'data-discover': 'true' }))
  ) : (
    <RouterLink {...props} />
  );
}
