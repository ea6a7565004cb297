import { LoadedData, MetaListener, type Meta } from '@cairn/ui';
import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { renderToString } from 'react-dom/server';
import {
  createStaticRouter,
  StaticRouterProvider,
  type RouteObject,
  type StaticHandlerContext,
} from 'react-router-dom';
import { RedirectListener } from '../accounts/Redirect';
import { RenderedFrame, type Frame } from '../layout/Layout';

interface BodyParts {
  routes: RouteObject[];
  context: StaticHandlerContext;
  loaded: ReadonlyMap<string, unknown>;
  frame?: Frame;
}

/** Renders a page once, from its loader's data. Also returns the page's metadata or redirect. */
export function renderBody({ routes, context, loaded, frame }: BodyParts) {
  const heard: { meta?: Meta; location?: string } = {};
  // Only for hooks that need a client to exist, such as `useMutation`.
  const client = new QueryClient();
  const body = renderToString(
    <MetaListener value={(meta) => (heard.meta = meta)}>
      <RedirectListener value={(location) => (heard.location = location)}>
        <QueryClientProvider client={client}>
          <LoadedData value={loaded}>
            <RenderedFrame value={frame}>
              <StaticRouterProvider
                router={createStaticRouter(routes, context)}
                context={context}
                hydrate={false}
              />
            </RenderedFrame>
          </LoadedData>
        </QueryClientProvider>
      </RedirectListener>
    </MetaListener>,
  );
  const [unloaded] = client.getQueryCache().getAll();
  if (unloaded) throw new Error(`The page reads ${unloaded.queryHash} with useQuery, not useApiQuery`);
  return { body, ...heard };
}
