import { formatYear } from '@cairn/contracts';
import type { ReactNode } from 'react';
import { createStaticHandler, type StaticHandlerContext } from 'react-router-dom';
import { Footer } from '../layout/Footer';
import type { Frame } from '../layout/Layout';
import { isWithin, mainLinks } from '../layout/links';
import { TopBar } from '../layout/TopBar';
import { listMoreLinks } from '../layout/useMoreLinks';
import { renderBody } from './render-body';

/** An address under none of the top bar's links. */
const ELSEWHERE = '/elsewhere';

interface FrameData {
  settings: Parameters<typeof listMoreLinks>[0];
  navigation: Parameters<typeof listMoreLinks>[1];
  version: string;
}

type Loaded = ReadonlyMap<string, unknown>;

async function renderAt(path: string, element: ReactNode, loaded: Loaded) {
  const handler = createStaticHandler([{ path: '*', element }]);
  const context = (await handler.query(new Request(`http://site${path}`))) as StaticHandlerContext;
  return renderBody({ routes: handler.dataRoutes, context, loaded }).body;
}

let cached = { key: '', frames: new Map<string, Frame>() };

/**
 * The top bar and footer are half of a short page, and all visitors get the same ones but for the current link.
 * They are rendered once for each link, at that link's address, so that nothing of a visitor's own is in them.
 * Whatever else they come to show must join `FrameData`.
 */
export async function findVisitorFrame(pathname: string, data: FrameData, loaded: Loaded) {
  const key = JSON.stringify([data, formatYear(new Date().toISOString())]);
  if (cached.key !== key) cached = { key, frames: new Map() };
  const { frames } = cached;

  const paths = [...mainLinks, ...listMoreLinks(data.settings, data.navigation)].map(({ to }) => to);
  const [path = ELSEWHERE] = paths.filter((to) => isWithin(pathname, to)).sort((a, b) => b.length - a.length);
  const frame = frames.get(path) ?? {
    topBar: await renderAt(path, <TopBar />, loaded),
    footer: await renderAt(path, <Footer version={data.version} />, loaded),
  };
  frames.set(path, frame);
  return frame;
}
