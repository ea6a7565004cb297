import type { PersonTest } from './people';
import type { Sentence } from './sentences';

const MATTERS = [
  // Health and family
  'diagnos\\w+|cancer|chemo\\w*|dementia|alzheimer\\w*|hospice|hospitali[sz]ed|(?:in|into|entered) rehab|overdos\\w+',
  '(?:mental|medical|health) (?:illness|conditions?|problems?|issues?|leave|reasons?)|disability|disabled|divorc\\w+',
  'pregnan\\w+|suicid\\w+|(?:a|his|her) (?:stroke|heart attack|surgery)|alcoholi\\w+|drunk|intoxicated|drinking(?! (?:water|fountain))',
  // Work
  '(?:was|were|be|been|being) (?:fired|let go|terminated|dismissed|suspended|written up)|reprimand\\w*|on probation',
  '(?:to|will) (?:fire|terminate|dismiss)(?! (?:season|danger|depart\\w+|district|code))|salary|severance|job performance|performance (?:review|problems?)|drug test',
  // Accusations
  'arrested|restraining order|accus\\w+|harass\\w+|assault\\w*|threatened|embezzl\\w+|stole|stealing|sex offender',
  '(?:complain\\w+|grievance) (?:\\w+ ){0,3}against',
];
const MATTER = new RegExp(`\\b(?:${MATTERS.join('|')})\\b`, 'i');

/** A small association has one of each, so the job names the person. */
const EMPLOYEE =
  /\b(?:the|our) (?:\w+ )?(?:caretaker|bookkeeper|custodian|groundskeeper|lifeguard|(?<=(?:site|office|general|the|our) )manager|handyman|employee|plow driver)(?:'s)?\b/i;
const GOES_ON = /^(?:he|she|his|her)\b/i;

/** Health, employment and accusations, where the sentence or the one before it says whose they are. */
export function* findPersonalMatters(sentences: Sentence[], hasPerson: PersonTest) {
  const namesSomeone = (text = '') => hasPerson(text) || EMPLOYEE.test(text);
  for (const [at, { text }] of sentences.entries()) {
    if (!MATTER.test(text)) continue;
    const before = sentences[at - 1]?.text;
    if (namesSomeone(text)) yield text;
    else if (GOES_ON.test(text) && namesSomeone(before)) yield `${before} ${text}`;
  }
}
