import type { PageRoute } from '@cairn/ui';
import { createStaticHandler } from 'react-router-dom';
import { createRoutes } from '../routes';

const firstSegment = (path = '') => path.split(/[/?]/, 1)[0] ?? '';

/**
 * For each request the router tries its routes in turn, and then copies all of them. So each first segment
 * of a path gets a handler with only the routes that could match it.
 */
export function createHandlers(pages: PageRoute[], version: string) {
  const create = (some: PageRoute[]) => createStaticHandler(createRoutes(some, version));
  const couldMatch = (segment: string) =>
    pages.filter(({ path = '' }) => firstSegment(path) === segment || /^[*:]/.test(path));
  const segments = new Set(pages.map(({ path }) => firstSegment(path)));
  const handlers = new Map([...segments].map((segment) => [segment, create(couldMatch(segment))]));
  const whole = create(pages);
  return (url: string) => handlers.get(firstSegment(url.slice(1))) ?? whole;
}
