import { COVERED_TEXT, textProblems, type FileText } from '@cairn/contracts';
import { findClosedSessions, namesSession } from './closed-sessions';
import { findDebts, hasDebt } from './debts';
import { hasMarking, isMarking } from './markings';
import { createPersonTest } from './people';
import { findPersonalMatters } from './personal-matters';
import { splitSentences } from './sentences';

/** Why only the board should see a file, and the file's own words that show it. */
export interface Hold {
  reason: string;
  sentences: string[];
}

const MAX_QUOTES = 8;
const MAX_QUOTE_LENGTH = 400;

/** Four-digit years do not count as codes. */
const CODE =
  /\b(?:(?:gate|door|lock|lockbox|alarm|keypad|entry|access) (?:code|combination)|password)\b[^\d$]{0,30}(?!(?:19|20)\d\d\b)\d{3}/i;

const shorten = (text: string) =>
  text.length > MAX_QUOTE_LENGTH ? `${[...text].slice(0, MAX_QUOTE_LENGTH).join('')}…` : text;

function findPrivateWords(text: string) {
  const sentences = splitSentences(text);
  const hasPerson = createPersonTest(text);
  return {
    'It is marked as private.': sentences.filter(isMarking).map((each) => each.text),
    'It may tell what was said in a closed session.': [...findClosedSessions(sentences, hasPerson)],
    'It may say who owes money or was penalized.': [...findDebts(sentences, hasPerson)],
    'It may tell of someone’s health, job or conduct.': [...findPersonalMatters(sentences, hasPerson)],
    'It may give away a code or a password.': sentences
      .map((each) => each.text)
      .filter((each) => CODE.test(each)),
  };
}

function explainUnread(reading: FileText) {
  if ('problem' in reading)
    return `Its text could not be read, so it was not checked for private matters. ${textProblems[reading.problem]}`;
  const part = 'Only part of its text could be read and checked for private matters.';
  if (reading.gap) return `${part} ${textProblems[reading.gap]}`;
  return reading.isCutShort ? part : undefined;
}

/** `names` are the file's and its folders'. */
export function findHold(names: string[], reading: FileText): Hold | undefined {
  const { pages = [], hidden = '', covered = [] } = 'pages' in reading ? reading : {};
  const seen = findPrivateWords(pages.join('\n'));
  const findings = Object.entries({
    [COVERED_TEXT]: covered,
    'Its name or its folder’s says that it is private.': names.filter(
      (name) => hasMarking(name) || namesSession(name) || (hasDebt(name) && !/policy|resolution/i.test(name)),
    ),
    ...seen,
    'Words that were hidden or marked as deleted are still in the file, and may be private.':
      covered.length > 0 ? [] : Object.values(findPrivateWords(hidden)).flat(),
  }).filter(([, sentences]) => sentences.length > 0);

  const sentences = [...new Set(findings.flatMap(([, each]) => each))];
  const first = sentences.slice(0, MAX_QUOTES);
  // Drops a sentence that is repeated within a longer passage.
  const shown = first.filter((one) => !first.some((other) => other !== one && other.includes(one)));
  const reason = [
    ...findings.map(([why]) => why),
    sentences.length > MAX_QUOTES && 'It has more such places than are shown here.',
    explainUnread(reading),
  ]
    .filter(Boolean)
    .join(' ');
  return reason ? { reason, sentences: [...new Set(shown.map(shorten))] } : undefined;
}
