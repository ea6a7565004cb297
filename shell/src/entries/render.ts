import {
  ApiError,
  createApi,
  formatTimeZone,
  type Api,
  type PageRequest,
  type RenderedPage,
} from '@cairn/contracts';
import { apiContext, settingsQuery, userQuery, isOwnerQuery, type PageRoute } from '@cairn/ui';
import { routes as publicRoutes } from 'mfe_public/routes';
import { RouterContextProvider } from 'react-router-dom';
import { alertsQuery } from '../alerts/useAlerts';
import { navigationQuery } from '../layout/useMoreLinks';
import { shellRoutes } from '../routes';
import { buildAccentStyles, readPageData, writeDocument } from './document';
import { findVisitorFrame } from './frame-cache';
import type { PageData } from './page-data';
import { createPageReader } from './page-reader';
import { renderBody } from './render-body';
import { createHandlers } from './static-handlers';

let findHandler: ReturnType<typeof createHandlers> | undefined;

/** Finds the page's route, and runs its action if a form was sent. */
async function route({ url, form, version }: PageRequest, api: Api) {
  findHandler ??= createHandlers([...publicRoutes, ...shellRoutes], version);
  const handler = findHandler(url);
  const request = new Request(
    `http://site${url}`,
    form && { method: 'POST', body: new URLSearchParams(form) },
  );
  const requestContext = new RouterContextProvider(new Map([[apiContext, api]]));
  return { routes: handler.dataRoutes, context: await handler.query(request, { requestContext }) };
}

export async function renderPage(request: PageRequest): Promise<RenderedPage> {
  const {
    url,
    user,
    isOwner = false,
    transport,
    earlier,
    styles,
    hasFirstStyles,
    version,
    withTimeZone,
  } = request;
  const api = createApi(transport);
  const { routes, context } = await route(request, api);
  if (context instanceof Response) return { status: 303, location: context.headers.get('Location') ?? '/' };
  if (context.statusCode === 405) throw new ApiError(404, 'There is no form at this address');
  if (context.errors) throw Object.values(context.errors)[0];

  const saved: PageData['queries'] = earlier
    ? readPageData(earlier.html).queries.map(([key, data]) => [key, earlier.edit(data)])
    : [];
  const { read, readRecord, loaded, listQueries } = createPageReader(api, [
    ...saved,
    [userQuery.queryKey, user],
    [isOwnerQuery.queryKey, isOwner],
  ]);
  const match = context.matches.at(-1);
  const page = match?.route as PageRoute;
  const search = new URLSearchParams(context.location.search);
  // First, because loaders ask what day it is.
  const settings = await read(settingsQuery);
  const { body, meta, location, zoneLabel } = await withTimeZone(settings.timeZone, async () => {
    const [navigation] = await Promise.all([
      read(navigationQuery),
      read(alertsQuery),
      read(userQuery),
      read(isOwnerQuery),
      page.load?.({ read, readRecord, params: match?.params ?? {}, search }),
    ]);
    const { pathname } = context.location;
    const frame =
      user || isOwner
        ? undefined
        : await findVisitorFrame(pathname, { settings, navigation, version }, loaded);
    return { ...renderBody({ routes, context, loaded, frame }), zoneLabel: formatTimeZone() };
  });
  if (location) return { status: 302, location };
  if (!meta) throw new Error(`The page at ${url} has no PageMeta`);

  const data: PageData = {
    queries: listQueries(),
    actionData: context.actionData,
    version,
    zoneLabel,
    hasFirstStyles,
  };
  const status = context.statusCode === 200 ? meta.status : context.statusCode;
  // Only the public remote's pages are listed, and never an owner's or one whose address holds a token.
  const isListed =
    status === 200 &&
    publicRoutes.some(({ path }) => path === page.path) &&
    !search.has('token') &&
    !/^(owners|my-lot|vote)/.test(page.path ?? '');
  const { name: siteName, siteUrl, logoUrl, heroImageUrl, accentColour } = settings;
  const listing = isListed ? { siteName, siteUrl, url, picture: heroImageUrl ?? logoUrl } : undefined;
  const ownStyles = buildAccentStyles(accentColour);
  return {
    status,
    html: writeDocument({ meta, listing, styles, ownStyles, logoUrl, body, data }),
    ownStyles,
  };
}
