import fc from 'fast-check';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { Link as RouterLink, StaticRouter } from 'react-router';
import { expect, test } from 'vitest';
import { Link } from './server-router';

const drawn = (link, props) =>
  renderToString(createElement(StaticRouter, { location: '/projects/1?a=b' }, createElement(link, props)));

test('a link from the server is the one that the browser’s router will find', () => {
  const unit = fc.constantFrom(
    '/',
    '/',
    'calendar',
    '7-b',
    '.',
    '..',
    '?',
    '#',
    '=',
    '&',
    ' ',
    'é',
    '%20',
    '"',
  );
  const props = fc.record(
    {
      className: fc.constant('button'),
      'aria-current': fc.constantFrom('page', undefined),
      rel: fc.constant('nofollow'),
      target: fc.constant('_blank'),
      replace: fc.boolean(),
      preventScrollReset: fc.boolean(),
      reloadDocument: fc.boolean(),
      to: fc
        .tuple(fc.constantFrom('/', '/projects', '/search?q=', ''), fc.string({ unit, maxLength: 4 }))
        .map((parts) => parts.join('')),
      children: fc.constant('Open'),
    },
    { requiredKeys: ['to', 'children'] },
  );
  const outcome = (link, each) => {
    try {
      return drawn(link, each);
    } catch (error) {
      return error.message;
    }
  };
  fc.assert(
    fc.property(props, (each) => void expect(outcome(Link, each)).toBe(outcome(RouterLink, each))),
    { seed: 1, numRuns: 1000 },
  );
});
