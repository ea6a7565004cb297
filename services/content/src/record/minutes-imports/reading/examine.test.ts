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
    ['2019-03-12.pdf', 'Next meeting:\nApril 9, 2019'], ['2019-03-12.pdf', 'Approval of the minutes of\nFebruary 12, 2019'],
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

describe('a file that may not be minutes', () => {
  test.each([
    [
      'Bylaws.pdf',
      'Bylaws of Pika Ridge\nMay 9, 2015\nArticle 1. A meeting may be adjourned.',
      'looks like bylaws',
    ],
    ['scan 4.pdf', 'Amended and Restated By-Laws\nMay 9, 2015', 'looks like bylaws'],
    ['2015-05-09 CC&Rs.pdf', 'May 9, 2015', 'looks like covenants'],
    [
      'Minutes/Spring.pdf',
      'The Pika Post\nVolume 3, May 9, 2015\nAnnual Meeting\nCome one, come all.',
      'looks like a newsletter',
    ],
    ['2015-05-09.pdf', 'Pika Ridge Newsletter\nThe minutes are on the website.', 'looks like a newsletter'],
    ['May.pdf', 'Notice of Annual Meeting\nMay 9, 2015', 'looks like a notice'],
    ['Spring.pdf', 'The Pika Post\nMay 9, 2015\nThe annual meeting is in June.', 'Nothing in this file says'],
    ['Budget.pdf', 'Budget\nMay 9, 2015', 'Nothing in this file says'],
  ])('%s that begins %j is asked about', (path, page, words) => {
    expect(read(path, page).doubt).toContain(words);
  });

  test.each([
    ['scan.pdf', 'Pika Ridge\nBoard Meeting Minutes\nMay 9, 2015\nThe bylaws were amended.'],
    ['Bylaws committee minutes.pdf', 'May 9, 2015'],
    ['scan.pdf', 'Rules Committee Meeting\nMay 9, 2015\nCalled to order at 7.'],
    ['scan.pdf', 'May 9, 2015\nIda called the meeting to order.'],
    ['2015-05-09.pdf', 'The rules were discussed.'],
    ['Agenda 2015-05-09.pdf', 'Notice of Meeting'],
  ])('%s that begins %j is not', (path, page) => expect(read(path, page).doubt).toBeUndefined());

  test('an agenda is known by its title', () => {
    expect(read('2015-05-09.pdf', 'Pika Ridge\nBoard Meeting Agenda\n1. Roads').category).toBe('agenda');
  });
});

describe('a file with several meetings', () => {
  const minutes = (day) => `Pika Ridge\nBoard Meeting\n${day}\nPresent: Ida, Tom\nAdjourned at 8.`;
  const days = ['January 8, 2019', 'February 12, 2019', 'March 12, 2019'];

  test.each([
    ['a page each', days.map(minutes)],
    ['one long text', [days.map(minutes).join('\n')]],
    ['titles alone', days.map((day) => `Minutes of ${day}\nThe road was graded.`)],
    ['no titles', [days.map((day) => `The meeting of ${day} was called to order.\nIt snowed.`).join('\n')]],
  ])('is asked about, whatever its name says: %s', (_, pages) => {
    expect(read('2019-01-08.pdf', ...pages).date).toEqual({
      choices: ['2019-01-08', '2019-02-12', '2019-03-12'],
      question: expect.stringContaining('3 meetings, from January 8, 2019 to March 12, 2019'),
    });
  });

  test('is not one that repeats its heading, or speaks of other meetings', () => {
    const { date } = read(
      'scan.pdf',
      `${minutes('March 12, 2019')}\nApproval of Minutes\nFebruary 12, 2019`.replace(
        'Adjourned',
        `${'Roads. '.repeat(90)}\nAdjourned`,
      ),
      'Board Minutes, 3/12/2019\nThe minutes of February 12, 2019 were approved.\nNext Meeting\nApril 9, 2019\nAll present agreed.',
    );
    expect([date.choices, date.question]).toEqual([['2019-03-12'], undefined]);
  });
});
