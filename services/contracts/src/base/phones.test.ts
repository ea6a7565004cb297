import { expect, test } from 'vitest';
import { splitPhoneNumbers } from './phones';

const dialed = (text) => splitPhoneNumbers(text).flatMap(({ href }) => href?.slice('tel:'.length) ?? []);

const NUMBERS = {
  '1-800-555-0142': '+18005550142',
  '(406) 555-0133': '+14065550133',
  '406.555.0134': '+14065550134',
  '406 555 0135': '+14065550135',
  '4065550136': '+14065550136',
  '+1 406-555-0137': '+14065550137',
  '555-0164': '5550164',
  '782-4166': '7824166',
  '911': '911',
  '9-8-8': '988',
};
const NOTES = ['', ' (24 hours)', ' 24/7', ' - 7 days', ', 24 hours', '; 7 days', ' - 365 days', ' 8-5', '.'];

test.each(Object.entries(NUMBERS))('%s dials itself, whatever is written around it', (written, digits) => {
  for (const before of ['', 'Station 12: ', 'District 4 '])
    for (const note of NOTES) {
      const line = before + written + note;
      expect([line, dialed(line)]).toEqual([line, [digits]]);
    }
});

test.each([', ', ' / ', '/', ' or ', '; ', ' - ', ' '])(
  'two numbers with "%s" between them are two',
  (gap) => {
    for (const [first, one] of Object.entries(NUMBERS))
      for (const [second, other] of Object.entries(NUMBERS)) {
        const line = first + gap + second;
        expect([line, dialed(line)]).toEqual([line, [one, other]]);
      }
  },
);

test.each([
  ['Crisis line 988', ['988']],
  ['406-555-0133 ext. 211', ['+14065550133']],
  ['+44 20 7946 0958', ['+442079460958']],
  ['555 0164', ['5550164']],
  ['1-800-911-HELP', []],
  ['1 800 273 TALK', []],
  ['Box 1211, 59901-2110, since 2024-01-15, open 0800-1700', []],
])('%s dials %j, and reads as it was typed', (line, numbers) => {
  expect(dialed(line)).toEqual(numbers);
  expect(splitPhoneNumbers(line).reduce((all, { text }) => all + text, '')).toBe(line);
});
