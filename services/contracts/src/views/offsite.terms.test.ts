import { expect, test } from 'vitest';
import { describeOffsite } from './offsite.terms';

test.each([
  ['https://s3.example.org', 'ok', /^The newest off-site copy/],
  ['http://127.0.0.1:9000', 'warning', /this same server/],
  ['http://[::1]:9000', 'warning', /this same server/],
  ['https://localhost', 'warning', /this same server/],
])('a fresh copy at %s is %s', (endpoint, state, summary) => {
  const status = { saved: { endpoint }, copies: [{ createdAt: new Date().toISOString() }] };
  expect(describeOffsite(status)).toEqual({ state, summary: expect.stringMatching(summary) });
});
