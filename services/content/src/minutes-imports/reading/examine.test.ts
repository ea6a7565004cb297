import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { examine } from './examine';

const TODAY = '2026-06-01';
const read = (path, ...pages) => examine(path, { pages }, TODAY);

describe('the date of a meeting', () => {
  // prettier-ignore
  test.each([
    ['2019-03-12 Board.pdf'], ['Minutes March 12, 2019.docx'], ['3.12.19 annual mtg.PDF'], ['20190312.pdf'],
    ['minutes_2019_03_12_final (2).pdf'], ['Mar. 12th 2019.pdf'], ['12 March 2019.pdf'], ['12Mar19.pdf'],
    ['12-MAR-2019.pdf'], ['BoardMinutesMarch122019.pdf'], ['BOD 3-12-2019 v2.pdf'], ['03122019.pdf'],
    ['2019 March 12.pdf'], ['March 12 ’19.pdf'], ['2019–03–12.pdf'], ['Minutes%20March%2012%202019.pdf'],
    ['2019-03-12 7pm.pdf'], ['Minutes 2 2019-3-12.pdf'], ['2019/March 12.pdf'], ['2019/03 March/Mar 12 minutes.pdf'],
    ['2019/3-12 board.pdf'], ['2019-03-12/agenda.pdf'], ['2019/03-12-19.pdf'], ['2018-2019/2019-03-12.pdf'],
    ['2018/2019-03-12.pdf'], ['March/12.3.19.pdf'], ['Scans 2024-05-01/2019-03-12.pdf'],
    ['scan001.pdf', 'Board Meeting\nTuesday, March 12, 2019, 7:00 PM\nThe minutes of February 12, 2019 were read.'],
    ['scan001.pdf', 'Approved April 9, 2019\nMinutes of the meeting held on the 12th day of March, 2019'],
    ['March 2019.pdf', 'Date: 3/12/2019'], ['12.3.19.pdf', 'March 12, 2019'], ['190312.pdf', 'March 12, 2019'],
    ['2019-03-12.pdf', 'Next meeting: April 9, 2019'], ['2019-03-12.pdf', 'Approval of the minutes of February 12, 2019'],
    ['2019-03-12.pdf', 'Account 040519'], ['2019-03-12.pdf', 'Last Chance Ridge Association\nMarch 12, 2019'],
    ['2019-03-12.pdf', 'The minutes of February 12, 2019 were approved.'],
    ['Minutes 2 3-12-19.pdf'], ['FY2018 3.12.19.pdf'], ['2019 - 03 - 12.pdf'], ['2019/19.3.12.pdf'],
    ['Scan 2019-03-12.pdf', 'March 12, 2019'], ['scan.pdf', 'Incorporated June 5, 1974\nMarch 12, 2019'],
  ])('is read from %s', (path, page = '') => {
    const { choices, question } = read(path, page).date;
    expect([choices[0], question]).toEqual(['2019-03-12', undefined]);
  });

  test.each([
    ['11-4-97.doc', '1997-11-04'],
    ['25.3.19.pdf', '2019-03-25'],
    ['Sept 3 2004.pdf', '2004-09-03'],
    ['Febuary 29 2020.pdf', '2020-02-29'],
  ])('of %s is %s', (path, date) => expect(read(path).date.choices[0]).toBe(date));

  test('says so when only custom puts the month first', () => {
    expect(read('3.12.19.pdf').date.note).toBe('The date in the name was read with the month first.');
    expect(read('3.25.19.pdf').date.note).toBeUndefined();
  });

  // prettier-ignore
  test.each([
    ['minutes.pdf', '', 'No date was found', []],
    ['March 2019.pdf', '', 'No date was found', []],
    ['2019-02-30.pdf', '', 'No date was found', []],
    ['Scans 2024-05-01/March 2019.pdf', '', 'No date was found', []],
    ['04-05-06.pdf', '', 'could be April 5, 2006 or May 4, 2006 or May 6, 2004', ['2006-04-05', '2006-05-04', '2004-05-06']],
    ['2019-03-12 approved 2019-04-09.pdf', '', 'could be', ['2019-03-12', '2019-04-09']],
    ['2019-03-12.pdf', 'April 9, 2019', 'says March 12, 2019, but the first page says April 9, 2019', ['2019-03-12', '2019-04-09']],
    ['2018/minutes.pdf', 'April 9, 2019', 'points to another time', ['2019-04-09']],
    ['March 12-13, 2019.pdf', '', 'could be', ['2019-03-12', '2019-03-13']],
    ['19.3.12.pdf', '', 'could be', ['2012-03-19', '2019-03-12']],
    ['03 March 2019.pdf', '', 'may not be the day', ['2019-03-03']],
    ['Minutes v2 March 2019.pdf', '', 'may not be the day', ['2019-03-02']],
    ['Scan 2024-05-01.pdf', '', 'may not be the day', ['2024-05-01']],
    ['March minutes approved 4-19-19.pdf', '', 'may not be the day', ['2019-04-19']],
    ['scan.pdf', '4/22/24, 10:15 AM\nMarch 12, 2019', 'could be', ['2024-04-22', '2019-03-12']],
    ['scan.pdf', 'PO Box 12\nMarch 2019', 'No date was found', []],
    ['2091-03-12.pdf', '', 'has not come yet', ['2091-03-12']],
  ])('is asked about for %s and %j', (path, page, words, choices) => {
    expect(read(path, page).date).toMatchObject({ question: expect.stringContaining(words), choices });
  });

  test('is never another day, however a real one is written', () => {
    const names = (date, options) => date.toLocaleDateString('en-US', { timeZone: 'UTC', ...options });
    const styles = [
      (date) => date.toISOString().slice(0, 10),
      (date) => date.toISOString().slice(0, 10).replaceAll('-', ''),
      (date) => names(date, { dateStyle: 'long' }),
      (date) => names(date, { dateStyle: 'medium' }).toUpperCase(),
      (date) => names(date, { dateStyle: 'full' }).replaceAll(' ', '_'),
      (date) => names(date, { dateStyle: 'short' }).replaceAll('/', '.'),
      (date) => names(date, { year: 'numeric', month: '2-digit', day: '2-digit' }).replaceAll('/', '-'),
      (date) => date.toLocaleDateString('en-GB', { timeZone: 'UTC', dateStyle: 'long' }),
    ];
    fc.assert(
      fc.property(
        fc.date({ min: new Date('1960-01-01'), max: new Date(TODAY), noInvalidDate: true }),
        fc.constantFrom(...styles),
        fc.constantFrom(
          '',
          'Minutes ',
          'BOD_',
          'Old/Board mtg - ',
          'Minutes 2 ',
          '07 ',
          'FY2011 ',
          '2018-2019 ',
        ),
        fc.constantFrom('', ' final', ' (1)', '_v2', ' 2', ' 7pm'),
        (day, style, before, after) => {
          const { choices, question } = read(`${before}${style(day)}${after}.pdf`).date;
          expect(question ? choices : choices.slice(0, 1)).toContain(day.toISOString().slice(0, 10));
        },
      ),
      { seed: 312, numRuns: 600 },
    );
  });

  test('is a real day or a question, whatever the name and the page hold', () => {
    const scraps = fc.array(
      fc.oneof(fc.nat(2100), fc.nat(32), fc.constantFrom('May', '.', '-', ' ', '/'), fc.string()),
    );
    fc.assert(
      fc.property(scraps, scraps, (name, page) => {
        const { choices, question } = read(`${name.join('')}.pdf`, page.join('')).date;
        expect(Boolean(question) || choices[0] <= TODAY).toBe(true);
        for (const date of choices) expect(new Date(date).toISOString().slice(0, 10)).toBe(date);
      }),
      { seed: 312, numRuns: 500 },
    );
  });
});

describe('the kind of meeting', () => {
  test.each([
    ['2019-03-12 Board.pdf', '', 'board-meeting'],
    ['3.12.19 annual mtg.PDF', 'Board of Directors\nMinutes', 'annual-meeting'],
    ['SpecialBoardMeeting.pdf', '', 'special-meeting'],
    ['Road committee.pdf', '', 'project-meeting'],
    ['AGM2019.pdf', '', 'annual-meeting'],
    ['Annual meetings/2019.pdf', '', 'annual-meeting'],
    ['Board/2019.pdf', 'Minutes of the General Membership Meeting', 'general-meeting'],
    ['scan.pdf', 'Meeting of the Board', 'board-meeting'],
    ['Annual budget.pdf', 'Snowboard rack meeting', undefined],
  ])('of %s and %j is %s', (path, page, type) => expect(read(path, page).type).toEqual({ type }));

  test('is asked about when the name and the page disagree', () => {
    expect(read('Board.pdf', 'ANNUAL MEETING').type).toEqual({
      question:
        'The name says Board Meeting, but the first page says Annual Meeting. What kind of meeting was it?',
    });
  });
});

describe('holding back', () => {
  test.each([
    ['The board went into EXECUTIVE\nSESSION.', '“executive session”'],
    ['A lien, and then two liens.', '“lien”, “liens”'],
    ['Lot 4 has unpaid 2018 dues and is delin-\nquent.', '“unpaid 2018 dues”, “delinquent”'],
    ['Lot 4 owes $900 in dues.', '“owes 900 in dues”'],
    ['They have not yet paid their dues.', '“not yet paid their dues”'],
    ['Their dues are still unpaid.', '“dues are still unpaid”'],
  ])('names the words in %j, on any page', (words, named) => {
    expect(read('minutes.pdf', 'Called to order.', words).heldBecause).toBe(`It mentions ${named}.`);
  });

  test('heeds a name or a folder', () => {
    expect(read('Executive_Sessions/2019.pdf', 'Called to order.').heldBecause).toContain(
      'executive sessions',
    );
  });

  test('passes words that only look alike', () => {
    const page = 'The client saw aliens at the executive committee. Dues are $200, due in May.';
    expect(read('minutes.pdf', page).heldBecause).toBeUndefined();
  });

  test('covers whatever could not be read to its end', () => {
    expect(examine('a.pdf', { problem: 'empty' }, TODAY).heldBecause).toContain('No words were found');
    expect(examine('a.pdf', { pages: ['Fine'], isCutShort: true }, TODAY).heldBecause).toContain('Only part');
  });
});
