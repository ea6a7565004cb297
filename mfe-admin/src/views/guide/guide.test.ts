import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { GUIDE_LINKS } from './guide-links';
import { parseGuide } from './parse-guide';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const guide = read('../../../../docs/board-guide.md');
const { opening, tasks } = parseGuide(guide);

test('every page in the admin menu links to tasks that the guide has', () => {
  const inMenu = [...read('../../routes.ts').matchAll(/path: '([\w-]+)'[^}]*menu:/g)].map(([, path]) => path);

  expect(inMenu).toContain('requests');
  expect(Object.keys(GUIDE_LINKS)).toEqual(expect.arrayContaining(inMenu));
  expect(tasks.map(({ title }) => title)).toEqual(expect.arrayContaining(Object.values(GUIDE_LINKS).flat()));
});

test('each of the guide’s links to itself leads to a task, and no other link is left', () => {
  const targets = [opening, ...tasks.map(({ body }) => body)].join().match(/(?<=\]\()[^)]+/g);

  expect(targets).toHaveLength(guide.match(/\]\(#/g).length);
  expect(targets).toContain('/admin/guide/answer-residents');
});
