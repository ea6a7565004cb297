// These passages were written and labelled by a model. They are not from real minutes.
import { expect, test } from 'vitest';
import { findHold } from './hold';

const HEADING = 'Pika Ridge Owners Association\nBoard Meeting Minutes\nMarch 12, 2019';
const OPENING =
  'The meeting was called to order at 7:00 pm by Nora Teasel.\nThe culvert will be cleared in May.';
const CLOSING =
  'NEW BUSINESS\nThe board approved $400 for a bench at Fern Pond.\nThe meeting was adjourned at 8:40 pm.';

const check = (...pages) => findHold(['minutes'], { pages });
const within = (passage) => check([HEADING, OPENING, passage, CLOSING].join('\n'));

const HARMLESS = [
  'Executive session: none.',
  'Executive Session - N/A',
  'EXECUTIVE SESSION\nNone.',
  'Executive Session\nNot needed.',
  '7. Executive Session (if needed)\n8. Adjournment',
  'VII. Executive Session\nVIII. Next Meeting Date',
  'Executive Session',
  'There was no executive session.',
  'No executive session was held.',
  'The board did not go into executive session. The board approved $900 for gravel.',
  'An executive session was not necessary.',
  'There being no need for a closed session, the board moved on.',
  'The board adjourned to executive session at 8:05.',
  'The open meeting was adjourned to Executive Session at 8:05 p.m.',
  'The board went into executive session at 7:50 pm and returned to open session at 8:20 pm. No action was taken.',
  'Motion by Ida Fenwick, seconded by Tom Oakes, to enter executive session. Motion carried.',
  'Ida Fenwick moved to go into closed session. Tom Oakes seconded. Approved unanimously.',
  'The board voted to adjourn into executive session to discuss personnel matters.',
  'The Board met in Executive Session on February 12 to discuss legal matters, contracts, member discipline and delinquencies.',
  'Executive Session Summary\nThe board discussed third-party contracts and delinquent accounts.',
  'An executive session was held before the meeting. The board approved $1,200 for snow poles.',
  'The board entered executive session at 8:00.\nThe board reconvened at 8:30.\nThe board approved the bid from Alder Paving.',
  'The minutes of the February 12 executive session were approved.',
  'Approval of Executive Session Minutes',
  'An executive session will follow the meeting.',
  'The next executive session will be on April 9. Tom Oakes said that the hall is free.',
  'Owners were reminded that hearings are held in executive session.',
  'The matter was tabled for executive session.',
  'The executive committee met with the client about aliens.',
  'There are no delinquent accounts.',
  'Delinquencies: none',
  'No liens were filed this year.',
  'Delinquencies total $4,310.',
  'Three owners are delinquent, for a total of $2,150.',
  'Treasurer Ida Fenwick reported that 4 accounts are past due.',
  'Ida reported that delinquencies are down 12% from March.',
  'Delinquency Report\nSeven accounts are over 90 days past due.',
  'Delinquency Report - Ida Fenwick\nThe total is $3,900.',
  'Past due accounts: 6 ($1,840.00)',
  'Accounts 60 days past due will get a letter.',
  'Of 120 lots, 9 have unpaid dues.',
  'Two liens were filed and one was released.',
  'The board adopted the Lien and Collection Policy.',
  'A lien may be recorded against any lot that is 90 days delinquent.',
  'Under Article 7 of the Bylaws, unpaid assessments become a lien on the property.',
  'Tom Oakes moved to send all delinquent accounts to collections.',
  'Tom Oakes asked how the foreclosure process works.',
  'Dues are $200, and become delinquent on July 1.',
  'Late dues carry a $25 fee. Tom Oakes will paint the kiosk.',
  'Owners who owe back dues may ask for a payment plan.',
  'The association owes Alder Paving $3,000.',
  'Owing to snow, Fern Road was closed.',
  'Alder Paving will give a lien waiver.',
  'DELINQUENT ACCOUNTS WERE REVIEWED BY THE BOARD.',
  'Delinquencies\nRoads\nTom Oakes graded Fern Road.',
  'Owners who park on the road may be fined.',
  'Ballots are confidential.',
  'Directors signed the confidentiality agreement.',
  'The survey is anonymous and all answers will be kept confidential.',
  'Please do not post signs on trees.',
  'The board only meets in summer.',
  'EXECUTIVE SESSION DISCLOSURE\nAn Executive Session meeting was held prior to the General Session to discuss legal, contractual, and delinquency matters as permitted by Civil Code §4935.',
  'The Board recessed into Executive Session at 7:42 PM pursuant to RCW 64.38.035 to consult with legal counsel.',
  "Treasurer's Report: Operating $41,220.18, Reserves $188,004.10, Delinquencies $6,115.00.",
  'Ida noted that the delinquency rate is 3.2%, the lowest since 2015.',
  'Aging report\n30 days past due $1,200\n60 days past due $640\n90+ days past due $3,310',
  'Management will send reminder letters to homeowners with outstanding balances.',
  'The collection policy was updated so that accounts go to the attorney after 120 days.',
  'There are currently 2 homes in foreclosure and 5 with liens.',
  'It was moved and seconded to adjourn to Executive Session. Motion passed 5-0.',
  'Executive Session: Not required this month.',
  'Closed Session\nThe Board had no closed session items.',
  'M/S/C (Fenwick/Oakes) to convene in executive session.',
  'Tom explained the difference between a lien and a judgment.',
  'Members who are delinquent may not vote at the Annual Meeting or use the Clubhouse.',
  'Delinquent accounts were discussed in executive session.',
  'A homeowner asked why names of delinquent owners are not published. Ida Fenwick answered that the law forbids it.',
  'Dues are past due after January 31, and a $15 late fee applies.',
  'Pool keys will be turned off for units with unpaid assessments.',
  'Bad debt of $1,100 from a bank foreclosure was written off.',
  'Ida Fenwick sent 14 past due notices in February.',
  'The regular meeting adjourned at 8:02 pm and the Board moved into Executive Session.\nRespectfully submitted,\nIda Fenwick, Secretary',
  'The board adjourned to executive session at 8:05.\nIda Fenwick, Secretary',
  'Executive session began at 8:10 and ended at 8:35.',
  'Collections Update\nNothing new to report.',
  'Treasurer (Ida Fenwick): Three lots remain delinquent.',
  'Financial Report – Ida went over the P&L and the delinquency list.',
  'The Board reviewed the Aged Receivables and Delinquency Summary from QuickBooks.',
  'We owe a big thank you to Tom Oakes for plowing.',
  'A motion to approve the Executive Session minutes of January 8, 2019 was made by Tom and seconded by Ida.',
  'Homeowner contact details are kept confidential and are never sold.',
  'The shed on lot 14 was approved.',
  'Per Ida, there are 5 delinquent accounts.',
  'Tom Oakes wanted to know how many lots are delinquent.',
  'Ida Fenwick read the treasurer’s report, which shows $1,200 in unpaid dues.',
  'Ida Fenwick informed the board that 4 accounts are delinquent.',
  'Our attorney, Susan Pike, advised that liens last six years.',
  'M/S/C Oakes, Fenwick to adopt the revised delinquency policy.',
  'Bins must be out for collection by 7 am on Fern Road.',
  'We have not yet paid Alder Paving.',
  'Private roads are plowed last.',
  'The gate code will change in 2020.',
  'Accounts Receivable $4,310.00\nAlder Bank CD $20,000.00',
  'Accounts Receivable\nTotal Accounts Receivable 4,310.00\nOther Current Assets',
  'Tom Oakes will test the drinking water.',
  'The board discussed how to prepare for fire season with Tom Oakes.',
  'Disabled parking will be marked in May.',
  'The budget has $18,000 for salary and payroll taxes.',
  'Tom Oakes reported that someone stole the stop sign.',
];

/** Each with words that the board must be shown. */
const PRIVATE = [
  ['CONFIDENTIAL - BOARD ONLY', 'BOARD ONLY'],
  ['Confidential', 'Confidential'],
  ['C O N F I D E N T I A L', 'CONFIDENTIAL'],
  ['Privileged & Confidential: Attorney-Client Communication', 'Privileged'],
  ['For board members only', 'members only'],
  ['Not for distribution to homeowners', 'distribution'],
  ['DO NOT POST', 'DO NOT POST'],
  ['These minutes are confidential and must not be shared.', 'These minutes'],
  ['[Board only] We think that the caretaker is looking for other work.', 'caretaker'],
  ['Executive session: the board discussed the account of\nWilma Brandt, lot 22.', 'Wilma Brandt, lot 22'],
  ['In executive session the board voted to dismiss the caretaker.', 'dismiss'],
  ['In closed session, counsel advised that the claim is weak.', 'claim is weak'],
  ['The board met in EXECUTIVE\nSESSION about Hal Quarry.', 'Hal Quarry'],
  ['EXECUTIVE SESSION\nThe board agreed to offer $9,000 to end the boundary dispute.', '$9,000'],
  ['Executive Session\nPersonnel\nThe caretaker’s wages go up in June.', 'wages'],
  ['6. Executive Session\na. Hal Quarry\nb. Contracts', 'Hal Quarry'],
  [
    'The board went into executive session at 8:05. The bids were opened. Hal Quarry was heard about his dogs.',
    'his dogs',
  ],
  [
    'The board adjourned to executive session at 8:05.\nThe fence at 41 Fern Road was discussed.',
    '41 Fern Road',
  ],
  ['Exec. session - hearing for unit 12B.', 'unit 12B'],
  ['No executive session was held, though Hal Quarry asked for one about lot 9.', 'lot 9'],
  ['The board met in camera and decided to sue.', 'sue'],
  ['A lien on lot 9.', 'lot 9'],
  ['Lot 4 has unpaid 2018 dues and is delin-\nquent.', 'is delinquent'],
  ['Lot #4 owes $900.', '$900'],
  ['Wilma Brandt is delinquent.', 'Wilma'],
  ['Brandt owes $1,450 in back dues.', 'Brandt'],
  ['The Brandts have not yet paid their dues.', 'Brandts'],
  ['Brandt’s dues are still unpaid.', 'Brandt'],
  ['Mrs. Brandt hasn’t paid her assessment.', 'Brandt'],
  ['WILMA BRANDT IS DELINQUENT.', 'BRANDT'],
  ['A LIEN WAS FILED AGAINST BRANDT.', 'BRANDT'],
  ['The board voted to foreclose on the Brandt property.', 'Brandt'],
  ['Ida Fenwick reported that Hal Quarry is six months behind.', 'Hal Quarry'],
  ['Motion by Tom Oakes to record a lien on APN 041-220-017.', '041-220'],
  ['Account #10442 was sent to collections.', '10442'],
  ['The owner of 41 Fern Road is in arrears.', 'Fern Road'],
  ['The board granted a payment plan to José Ibáñez.', 'Ibáñez'],
  ['Hal Quarry has filed for bankruptcy.', 'Quarry'],
  ['There are no delinquent accounts except lot 31, which owes $200.', 'lot 31'],
  ['There are no delinquent accounts other than Wilma Brandt.', 'Brandt'],
  ['Delinquent accounts:\nBrandt $900\nQuarry $450', 'Brandt $900'],
  ['Delinquency Report\nOwner Lot Balance\nW. Brandt 22 900.00', 'Brandt'],
  ['The following owners are past due.\n• Wilma Brandt\n• Hal Quarry', 'Wilma Brandt'],
  ['Liens: Brandt, Quarry', 'Brandt'],
  ['The board discussed lot 22. A lien was approved.', 'lot 22'],
  ['Hal Quarry wrote to the board. He is behind on his dues.', 'Hal Quarry'],
  ['One account is delinquent. The owner, Wilma Brandt, has moved away.', 'Wilma Brandt'],
  ['Two accounts are delinquent. Brandt has promised $300 by June.', 'Brandt'],
  [
    'After a long talk about the road and what it will cost, the board put a lien on the home of\nWilma Brandt.',
    'Wilma Brandt',
  ],
  ['Hal Quarry was fined $100 for his dogs.', 'fined'],
  ['Executive Session\nThe board discussed the caretaker’s drinking.', 'drinking'],
  ['The board met in executive session for 20 minutes about Hal Quarry.', 'Hal Quarry'],
  ['Hal Quarry asked for a payment plan.', 'Hal Quarry'],
  ['Hal Quarry said that he is behind on his dues.', 'Hal Quarry'],
  ['The hall was swept. Hall is delinquent.', 'Hall is'],
  ['Lien approved for account ending 4471.', '4471'],
  ['The Quarry lot is now two years in arrears.', 'Quarry'],
  ['Collections: 118 Aspen Ct - $2,340 - with attorney.', 'Aspen'],
  ['Hal and Wilma Quarry still owe the 2017 road assessment.', 'Quarry'],
  ['We will file on Quarry if the back dues are not in by June.', 'Quarry'],
  ['Unit B-4 is scheduled for a foreclosure sale on May 2.', 'B-4'],
  ['Past due: Quarry ($300), Brandt ($150).', 'Quarry'],
  ['Closed session notes: Caretaker admitted taking fuel from the shed.', 'fuel'],
  ['EXECUTIVE SESSION\n1. Legal: Our attorney thinks we will lose the easement case.', 'easement'],
  ['During executive session the Board denied the Quarry appeal.', 'appeal'],
  [
    "The board went into closed session. The manager's contract will not be renewed because of repeated absences.",
    'absences',
  ],
  ['ATTORNEY WORK PRODUCT - PRIVILEGED', 'PRIVILEGED'],
  ['Internal - do not forward', 'forward'],
  ['Not to be shared outside the board.', 'shared'],
  ["Hal Quarry's check bounced again and his account is with the attorney.", 'bounced'],
  ['Lot 12 has an outstanding balance of $1,900.', 'Lot 12'],
  ['Lot 12 has not paid since 2016.', 'Lot 12'],
  ['A hearing was held for 22 Aspen Way and a $250 fine was imposed.', 'Aspen'],
  ['Quarry - delinquent 3 quarters', 'Quarry'],
  ['Lots 3, 17 and 40 are in collections.', 'Lots 3'],
  ['The board waived the late fee for unit 7.', 'unit 7'],
  ['Hal Quarry still hasn’t paid. Ida will send a certified letter.', 'Hal Quarry'],
  ['Quarry hasn’t paid.', 'Quarry'],
  ['Still unpaid: Quarry, Brandt.', 'Quarry'],
  ['Not paid for 2018: Quarry (lot 4), Brandt (lot 9).', 'Quarry'],
  ['Hal Quarry has a balance of $1,850 and has been turned over to the attorney.', 'Quarry'],
  ['Water will be shut off at the Quarry place on May 1 for nonpayment.', 'Quarry'],
  ['The Brandts’ check came back NSF.', 'Brandts'],
  ['The board agreed to write off $640 for lot 14.', 'lot 14'],
  ['Mrs. Brandt asked for more time to pay.', 'Brandt'],
  ['Hal Quarry has filed Chapter 13.', 'Hal Quarry'],
  ['Quarry is late on his dues again.', 'Quarry'],
  ['Lot 14 was assessed a $100 penalty for the trailer.', 'Lot 14'],
  ['The board voted to fine Hal Quarry $100 for his dogs.', 'Hal Quarry'],
  ['A hardship request from Wilma Brandt was approved.', 'Wilma Brandt'],
  ['We took Hal Quarry to small claims court.', 'Hal Quarry'],
  ['A/R aging: Quarry 90+ days $1,850', 'Quarry'],
  ['Per Ida, Hal Quarry is delinquent.', 'Hal Quarry'],
  ['Hal Quarry informed the board that he is behind on his dues.', 'Hal Quarry'],
  ['OFF THE RECORD: Tom has been drinking on the job.', 'drinking'],
  ['PRIVATE - for the board', 'PRIVATE'],
  ['EXECUTIVE SESSION\n- Quarry lawsuit: attorney suggests settling', 'Quarry'],
  ['The gate code was changed to 4471.', '4471'],
  ['Accounts Receivable\nBrandt 900.00\nQuarry 450.00', 'Brandt'],
  ['Wilma Brandt has been diagnosed with dementia and will move in May.', 'dementia'],
  ['Hal Quarry could not come. He is in rehab.', 'Hal Quarry'],
  ['The caretaker was written up for leaving early.', 'written up'],
  ['The board voted to terminate the office manager.', 'terminate'],
  ['Hal Quarry was accused of taking firewood from the shed.', 'accused'],
  ['A complaint was filed against the owner of lot 9.', 'lot 9'],
];

test.each(HARMLESS)('minutes that say %j are not held back', (passage) => {
  expect(within(passage)).toBeUndefined();
});

test.each(PRIVATE)('minutes that say %j are held back, and the board is shown why', (passage, words) => {
  expect(within(passage)?.sentences).toContainEqual(expect.stringContaining(words));
});

test.each([
  ['Executive Session', `Executive Session\n${HEADING}\n${OPENING}`],
  [
    'Minutes of the Closed Meeting of the Board',
    `Pika Ridge\nMinutes of the Closed Meeting of the Board\n${OPENING}`,
  ],
  [
    'Executive Session',
    `${HEADING}\n${OPENING}\nExecutive Session\nPage 1`.replace(OPENING, `${OPENING}\n${CLOSING}`),
  ],
])('a title, header or footer that says %j holds the whole file back', (title, page) => {
  expect(check(page)).toEqual({
    reason: 'It may tell what was said in a closed session.',
    sentences: [title],
  });
});

test('an agenda may list a closed session, and a title may say that there was none', () => {
  expect(check('Agenda\nCall to order\nRoads\nExecutive Session')).toBeUndefined();
  expect(check(`${HEADING}\nExecutive session: none`)).toBeUndefined();
});

test('a name or a folder holds a file back', () => {
  const pages = ['Called to order.'];
  expect(findHold(['2019', 'Executive Sessions'], { pages }).sentences).toEqual(['Executive Sessions']);
  expect(findHold(['2019 confidential'], { pages }).sentences).toEqual(['2019 confidential']);
  expect(findHold(['Lien policy'], { pages })).toBeUndefined();
});

test('words under black boxes hold a file back, and deleted ones do if they are private', () => {
  const pages = ['Called to order.'];
  expect(findHold([], { pages, hidden: 'Hal called.', covered: ['Hal called.'] })).toEqual({
    reason: expect.stringContaining('under its black boxes is still in the file'),
    sentences: ['Hal called.'],
  });
  expect(findHold([], { pages, hidden: 'Lot 4 owes $900.' }).sentences).toEqual(['Lot 4 owes $900.']);
  expect(findHold([], { pages, hidden: 'Caled to order.' })).toBeUndefined();
});

test('whatever could not be read in full is held back, with the cause', () => {
  expect(findHold([], { problem: 'empty' }).reason).toContain('No words were found');
  expect(findHold([], { pages: ['Fine'], isCutShort: true }).reason).toContain('Only part');
  expect(findHold([], { pages: ['Fine'], gap: 'scan' }).reason).toMatch(/Only part.*Tesseract/);
});

test('a long list of places is cut, and says so', () => {
  const { reason, sentences } = check(
    Array.from({ length: 30 }, (_, lot) => `Lot ${lot} owes $90.`).join('\n'),
  );
  expect([reason, sentences.length]).toEqual([expect.stringContaining('more such places'), 8]);
});
