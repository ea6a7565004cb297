import type { User } from './people/accounts';
import type { Transport } from './client';

/** What the gateway hands the shell's server bundle for one page. */
export interface PageRequest {
  /** Path and query string. */
  url: string;
  /** The fields of a form posted without JavaScript. */
  form?: Record<string, string>;
  user: User | null;
  isOwner?: boolean;
  transport: Transport;
  /** An earlier rendering of the page. Its own data is used, after `edit`, in place of new reads. */
  earlier?: { html: string; edit: (data: unknown) => unknown };
  /** The style sheets of the shell and the public remote, which the gateway writes into the page. */
  styles: string;
  /** They cover only this feature's pages, so the browser fetches the rest. */
  hasFirstStyles?: boolean;
  version: string;
  /** Runs work in the association's zone. */
  withTimeZone: <Result>(timeZone: string, work: () => Result) => Result;
}

/** `ownStyles` is the text of a second style element, which holds the association's colors. */
export type RenderedPage =
  { status: number; html: string; ownStyles?: string } | { status: number; location: string };

/** Throws when the page's data cannot be loaded. */
export type RenderPage = (request: PageRequest) => Promise<RenderedPage>;
