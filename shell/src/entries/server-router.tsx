// The router as the server's pages get it. Most of a page's rendering would otherwise go on its links.
import { Link as RouterLink, type LinkProps } from 'react-router';

export * from 'react-router';

/** From the root, with no part that the router would resolve or tidy. */
const SETTLED = /^\/(?:[\w-]+(?:\/[\w-]+)*)?(?:\?[^#]+)?$/;

/** Where there is nothing to resolve, this writes what the router's own link would, without its hooks. */
export function Link(props: LinkProps) {
  const { to, children, className, ...rest } = props;
  const isPlain = Object.keys(rest).every((name) => name.startsWith('aria-'));
  if (!isPlain || typeof to !== 'string' || !SETTLED.test(to)) return <RouterLink {...props} />;
  return (
    <a className={className} {...rest} href={to} data-discover="true">
      {children}
    </a>
  );
}
