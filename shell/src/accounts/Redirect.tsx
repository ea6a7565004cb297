import { createContext, useContext } from 'react';
import { Navigate } from 'react-router-dom';

/** The server provides this, and responds with a 302 in place of the page. */
export const RedirectListener = createContext<((to: string) => void) | null>(null);

export function Redirect({ to }: { to: string }) {
  const tellServer = useContext(RedirectListener);
  tellServer?.(to);
  return tellServer ? null : <Navigate to={to} replace />;
}
