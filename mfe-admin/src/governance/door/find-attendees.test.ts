import { doorScanPath } from '@cairn/contracts';
import { expect, test } from 'vitest';
import { adviseBallot, indexLots } from './door-lots';
import { findAttendees, findScanned } from './find-attendees';

const lot = (number, address, more = {}) => ({ lotId: `${number}-0000000000`, number, address, ...more });
const person = (name, lots, more = {}) => ({ key: name, name, lots, proxies: [], ...more });
const people = [
  person('José O’Dunne', [lot('120', '12 Alder Lane')]),
  person('Søren Van Der Berg', [lot('12', '4 Birch Way')]),
  person('Mae Alder', [lot('007A', null)], { proxies: [{ lotId: '12-0000000000', lotNumber: '12' }] }),
];
const toFirstNames = (found) => found.map(({ name }) => name.split(' ')[0]).join();

test.each([
  ['odunne, jose', 'José'],
  ['vanderberg soren', 'Søren'],
  ['Lot 12', 'Søren,Mae,José'],
  ['7a', 'Mae'],
  ['alder', 'Mae,José'],
  ['birch 4', 'Søren'],
  ['birch jose', ''],
])('a volunteer who types "%s" finds %s', (typed, expected) => {
  expect(toFirstNames(findAttendees(people, typed))).toBe(expected);
});

test('a scanned code finds the lot’s owner, then the holder of its proxy', () => {
  expect(toFirstNames(findScanned(people, doorScanPath(['12-0000000000']).split('=')[1]))).toBe('Søren,Mae');
});

test('a lot’s ballot is offered once', () => {
  const advise = (facts, others, proxy?) => {
    const me = person('Me', proxy ? [] : [lot('1', null, facts)]);
    return adviseBallot([...indexLots([me, ...others]).values()][0], me, proxy).isDue;
  };
  const owner = (isPresent) => person('Ada', [lot('1', null)], { isPresent });
  expect([advise({}, [owner(false)]), advise({}, [owner(false)], 'general')]).toEqual([true, true]);
  expect([
    advise({ hasVoted: true }, []),
    advise({ isExcluded: true }, []),
    advise({}, [owner(true)]),
    advise({}, [owner(true)], 'general'),
    advise({}, [owner(false)], 'quorum'),
  ]).not.toContain(true);
});
