import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import * as sharedRouter from './shared-router';

const root = join(import.meta.dirname, '../../..');

function routerNamesIn(path) {
  const lists = readFileSync(path, 'utf8').matchAll(/(?:import|export) \{([^}]*)\} from 'react-router/g);
  const names = [...lists].flatMap(([, list]) => list.split(',').map((name) => name.trim()));
  return names.filter((name) => name && !name.startsWith('type ')).map((name) => name.split(' ')[0]);
}

test('the browser is given every part of the router that a page imports', () => {
  const used = ['shell/src', 'shell/ui/src', 'mfe-public/src', 'mfe-admin/src'].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true })
      .filter(
        (file) =>
          /\.tsx?$/.test(file) &&
          !/\.test\.|^entries.(render|frame-cache|static-handlers|server-router)/.test(file),
      )
      .flatMap((file) => routerNamesIn(join(root, folder, file))),
  );

  expect(used).toContain('Link');
  expect(used.filter((name) => !sharedRouter[name])).toEqual([]);
});
