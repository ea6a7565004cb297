import type { RequestHandler } from 'express';
import type { Log } from '../base/log';
import { requestSeconds } from '../base/metrics';

const MOST_SECTIONS = 50;
/** The custom for a caller who left before the answer was complete. */
const CALLER_LEFT = 499;

/** Changes and failures are worth keeping. Reads and refusals, which any robot can cause, would fill a disk. */
function levelFor(method: string, path: string, status: number) {
  if (status >= 500) return 'warn';
  const isChange = !['GET', 'HEAD', 'OPTIONS'].includes(method) && !path.startsWith('/internal/');
  return isChange && status < 400 ? 'info' : 'debug';
}

/** Names what has no contract by its first segment, once that has proved to be a real page or file. */
function createSectionNames() {
  const sections = new Set<string>();
  return (method: string, path: string, status: number) => {
    const [, section, rest] = /^(\/[a-z.-]*)(?:$|(\/))/.exec(path) ?? [];
    if (!section || !['GET', 'HEAD', 'POST'].includes(method)) return 'other';
    if (status === 200 && sections.size < MOST_SECTIONS) sections.add(section);
    return sections.has(section) ? `${method} ${section}${rest ? '/*' : ''}` : 'other';
  };
}

/** Never the query, a header, the body or the caller's network address. */
interface Facts {
  requestId?: string;
  method: string;
  path: string;
  status: number;
}

/** Counts and logs a request that has been answered. `began` is from `performance.now()`. */
export function recordRequest(part: string, log: Log, route: string, began: number, facts: Facts) {
  const ms = performance.now() - began;
  const { method, path, status } = facts;
  requestSeconds.observe({ part, route, status }, ms / 1000);
  log[levelFor(method, path, status)]({ ...facts, ms: Math.round(ms) }, 'Answered');
}

/** Records each request. Whatever finds its contract puts the key in `response.locals.route`. */
export function watchRequests(part: string, log: Log): RequestHandler {
  const getSectionName = createSectionNames();
  return ({ method, path }, response, next) => {
    const began = performance.now();
    response.on('close', () => {
      const status = response.writableEnded ? response.statusCode : CALLER_LEFT;
      const route = (response.locals.route as string | undefined) ?? getSectionName(method, path, status);
      recordRequest(part, log, route, began, {
        requestId: response.get('X-Request-Id'),
        method,
        path,
        status,
      });
    });
    next();
  };
}
