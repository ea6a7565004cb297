import { readdirSync, readFileSync } from 'node:fs';

/** Read from the source, since the route lists import pages that only a bundler can load. */
function listPaths(app, prefix = '') {
  const folder = new URL(`../../${app}/src/`, import.meta.url);
  const paths = readdirSync(folder, { recursive: true })
    .filter((file) => /routes\.tsx?$/.test(file))
    .flatMap((file) => [...readFileSync(new URL(file, folder), 'utf8').matchAll(/path: '(\w[^'*]*)'/g)])
    .map(([, path]) => `${prefix}/${path}`);
  if (paths.length === 0) throw new Error(`No routes were found in ${app}`);
  return paths;
}

export const PUBLIC_PATHS = ['/', ...listPaths('mfe-public')];
export const ADMIN_PATHS = ['/admin', ...listPaths('mfe-admin', '/admin')];
