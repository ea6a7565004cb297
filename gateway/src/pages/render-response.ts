import type { PageRequest } from '@cairn/contracts';
import { createResponse } from '../cache/response';
import { prepareStyles } from '../cache/shared-styles';
import { createPagePolicy } from '../guards/security-headers';
import type { Renderer } from './renderer';

/** Renders a page as a finished response. `headers` are the security headers of every response. */
export function createResponseRenderer(renderer: Renderer, headers: Record<string, string>) {
  const toSheet = (text: string) => ({
    styles: prepareStyles(text),
    allowStyles: createPagePolicy(headers, text),
  });
  const wholeSheet = toSheet(renderer.styles);
  const firstSheets = new Map([...renderer.firstStyles].map(([feature, text]) => [feature, toSheet(text)]));

  return async function renderResponse(request: Omit<PageRequest, 'styles' | 'version' | 'withTimeZone'>) {
    const feature = /^\/([^/?]+)/.exec(request.url)?.[1] ?? 'home';
    const { styles, allowStyles } = firstSheets.get(feature) ?? wholeSheet;
    const page = await renderer.render({
      ...request,
      styles: styles.text,
      hasFirstStyles: firstSheets.has(feature),
    });
    if ('location' in page) return createResponse(page.status, '', { Location: page.location });
    const ownHeaders = { 'Content-Type': 'text/html; charset=utf-8', ...allowStyles(page.ownStyles) };
    return createResponse(page.status, page.html, ownHeaders, styles);
  };
}

export type RenderResponse = ReturnType<typeof createResponseRenderer>;
