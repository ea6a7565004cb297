import {
  describeRule,
  proxyKinds,
  rejectionChoices,
  VOTE_CODE_PAGE,
  voteChoices,
  formatClosing,
  formatDateTime,
  formatLongDate,
  type Question,
  type VoteOutline,
} from '@cairn/contracts';
import type { Form, FormLine, LetterText } from '../../../record';

const SIGNATURE: FormLine[] = [{ blank: 'Your name' }, { blank: 'Signature' }, { blank: 'Date' }];

function toChoices(question: Question, hasStatements: boolean): FormLine[] {
  if (question.type !== 'election') {
    const choices = question.type === 'budget' ? rejectionChoices : voteChoices;
    return [describeRule(question), { boxes: Object.values(choices) }];
  }
  const { seats, candidates, allowsWriteIns } = question;
  return [
    `${seats === 1 ? 'Mark one name' : `Mark up to ${seats} names`}. If you mark more, none of them counts. ${describeRule(question)}`,
    ...candidates.map(({ name, statement }) => ({ box: name, note: hasStatements ? statement : null })),
    ...Array.from({ length: allowsWriteIns ? seats : 0 }, () => ({ blank: 'Write in', hasBox: true })),
  ];
}

const listQuestions = ({ questions }: VoteOutline, hasStatements: boolean) =>
  questions.flatMap((question, index) => [
    { heading: `${index + 1}. ${question.text}` },
    ...toChoices(question, hasStatements),
  ]);

const formatMeeting = ({ title, eventDate, allDay, location }: NonNullable<VoteOutline['meeting']>) =>
  [title, (allDay ? formatLongDate : formatDateTime)(eventDate), location].filter(Boolean).join(', ');

export const toBallotForm = (vote: VoteOutline): Form => ({
  title: `${vote.secret ? 'Secret ballot' : 'Ballot'}: ${vote.title}`,
  lines: [
    vote.secret
      ? 'Mark your choices with a pen. Do not write your name or lot on this ballot.'
      : 'Mark your choices with a pen, and sign at the end.',
    ...listQuestions(vote, true),
    ...(vote.secret ? [] : [{ heading: 'Signed for the lot' }, ...SIGNATURE]),
  ],
  footer: `Ballot: ${vote.title}`,
});

export const toProxyForm = (vote: VoteOutline, proxyMonths: number): Form => ({
  title: `Proxy: ${vote.title}`,
  lines: [
    'Use this only if you will not vote yourself. It counts only if it is dated and its holder comes to the meeting.',
    ...(vote.meeting ? [formatMeeting(vote.meeting)] : []),
    { heading: 'I name this person to hold my proxy' },
    { blank: 'Holder’s name' },
    { heading: 'Mark one kind' },
    ...Object.values(proxyKinds).map((box) => ({ box })),
    { heading: 'Signed by an owner' },
    `It lasts at most ${proxyMonths === 1 ? 'one month' : `${proxyMonths} months`}, also at an adjourned meeting. It ends if I revoke it, give a later one or vote myself.`,
    ...SIGNATURE,
    { heading: 'Only for a directed proxy' },
    ...(vote.secret
      ? ['This vote is secret, so do not write your choices here. Give them to your holder on another sheet.']
      : ['My holder must vote as I mark below.', ...listQuestions(vote, false)]),
  ],
  footer: `Proxy: ${vote.title}`,
});

interface CoverFacts {
  siteUrl: string;
  returnAddress: string | null;
  isOnline: boolean;
}

export function toCoverText(vote: VoteOutline, { siteUrl, returnAddress, isOnline }: CoverFacts): LetterText {
  const { title, secret, meeting, closesAt } = vote;
  const online = `Go to ${siteUrl}${VOTE_CODE_PAGE} and type the code above. Anyone who has the code can vote for you, so keep it to yourself.`;
  const marking = secret
    ? 'Mark the ballot, and do not sign it. Seal it alone in a plain inner envelope. Seal that in an outer envelope, and write your name, lot and signature on the outer one. Use a pair of envelopes for each lot.'
    : 'Mark the ballot and sign it.';
  const sending = returnAddress
    ? `Send it to ${returnAddress.replace(/\s*\n\s*/g, ', ')}.`
    : 'Give it to a member of the board.';
  const deadline = meeting
    ? 'It must arrive before the meeting, or you can bring it there.'
    : isOnline
      ? 'It must arrive before voting online closes.'
      : 'It must arrive before the count.';
  const proxy = vote.allowsProxies
    ? '\nTo send someone in your place, give them the proxy form instead.'
    : '';
  const parts: LetterText['parts'] = [['To vote on paper', `${marking} ${sending} ${deadline}${proxy}`]];
  if (isOnline) parts.unshift(['To vote online', online]);
  if (vote.description) parts.push(['About this vote', vote.description]);
  return {
    title: `Your ballot: ${title}`,
    lead: `Each lot has one ballot, however many own it. ${vote.allowsReplacing ? 'You can replace yours until the vote closes.' : 'The first to arrive counts.'}`,
    facts: [
      `Voting online ${isOnline ? 'closes' : 'closed'} ${formatClosing(closesAt)}.`,
      meeting && `Meeting: ${formatMeeting(meeting)}`,
    ]
      .filter(Boolean)
      .join('\n'),
    parts,
    footer: title,
    qrCaption: 'If you come to the meeting, show this at the door to check in faster.',
  };
}
