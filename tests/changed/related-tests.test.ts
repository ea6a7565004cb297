import { expect, test } from 'vitest';
import { findRelatedTests } from './related-tests.js';

const EVENTS = 'services/content/src/calendar/events';
const tests = {
  events: `${EVENTS}/events.test.ts`,
  restore: `${EVENTS}/restore.test.ts`,
  series: `${EVENTS}/series/series.test.ts`,
  time: 'services/contracts/src/base/time.test.ts',
  journey: 'tests/journeys/events.test.ts',
  main: 'infra/src/main.test.ts',
};

test.each([
  [`${EVENTS}/events.store.ts`, ['events']],
  [`${EVENTS}/overlaps.ts`, ['events', 'restore']],
  [`${EVENTS}/series/rules/expand.ts`, ['series']],
  [`${EVENTS}/restore.test.ts`, ['restore']],
  ['services/contracts/src/calendar/events.terms.ts', ['events', 'restore']],
  ['services/contracts/src/base/time.input.ts', ['time']],
  ['mfe-admin/src/calendar/events/EventForm.tsx', ['journey']],
  ['infra/src/main.ts', ['main']],
  ['infra/src/demo/fill.ts', []],
  [`${EVENTS}/deleted.test.ts`, []],
  ['docs/calendar.md', []],
])('a change to %s runs %j', (path, names) => {
  expect(findRelatedTests(path, Object.values(tests))).toEqual(names.map((name) => tests[name]));
});
