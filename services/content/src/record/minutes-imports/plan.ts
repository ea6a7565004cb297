import {
  formatDate,
  meetingTypes,
  type ImportedFile,
  type ImportLine,
  type LineAnswers,
} from '@cairn/contracts';
import type { Findings } from './reading/examine';
import type { Hold } from './reading/privacy/hold';
import type { MeetingType } from './reading/meeting-type';

/** A file to import. With neither findings nor a problem, it has not been read yet. */
export interface Candidate {
  id: string;
  path: string;
  file?: ImportedFile | null;
  problem?: string | null;
  findings?: Findings | null;
  answers: LineAnswers;
}

export interface KnownMeeting {
  id: string;
  title: string;
  meetingDate: string;
  meetingType: MeetingType;
  visibility: string;
  hasMinutesFile: boolean;
  isRedacted: boolean;
}

interface OnSite {
  hashes: Set<string>;
  meetings: KnownMeeting[];
}

export const ALREADY_ON_SITE = 'It is already on the site.';

const ATTACHED_ONLY = 'It is attached to the meeting, but not as its minutes.';

const MAY_UNDO_REDACTION =
  'Private details were removed from this meeting, and this file may still hold them.';

/** If any file's date has the day first, "3.12.19" can no longer be assumed to have the month first. */
export function flagAmbiguousDates<Each extends Candidate>(candidates: Each[]): Each[] {
  if (!candidates.some(({ findings }) => findings?.date.leads === 'day')) return candidates;
  return candidates.map((candidate) => {
    const { findings } = candidate;
    if (findings?.date.leads !== 'month') return candidate;
    const { choices } = findings.date;
    const question = `Other files here put the day before the month. Is this ${choices.map(formatDate).join(' or ')}?`;
    return { ...candidate, findings: { ...findings, date: { choices, question } } };
  });
}

const getMeetingDate = ({ answers, findings }: Candidate) =>
  answers.meetingDate ?? (findings?.date.question ? undefined : findings?.date.choices[0]);

const getNamedType = ({ answers, findings }: Candidate) => answers.meetingType ?? findings?.type.type;

/** Of identical files, keeps one with a date, along with any hold found on the others. */
function deduplicate(candidates: Candidate[]) {
  const kept = new Map<string, { candidate: Candidate; hold?: Hold }>();
  for (const candidate of candidates) {
    if (!candidate.file || !candidate.findings || candidate.findings.refusal) continue;
    if (candidate.answers.isLeftOut) continue;
    const earlier = kept.get(candidate.file.sha256);
    kept.set(candidate.file.sha256, {
      candidate:
        earlier && (getMeetingDate(earlier.candidate) || !getMeetingDate(candidate))
          ? earlier.candidate
          : candidate,
      hold: earlier?.hold ?? candidate.findings.hold,
    });
  }
  return kept;
}

/** Infers the type of a file that names none from the other meetings on that day. */
function inferType(thatDay = new Set<MeetingType>()): Findings['type'] & { note?: string } {
  const [type = 'board-meeting', other] = thatDay;
  if (other) return { question: 'There was more than one meeting that day. Which kind is this from?' };
  return { type, note: `It names no kind of meeting, so it is filed under ${meetingTypes[type]}.` };
}

export const sameMeetingAs =
  (line: Pick<ImportLine, 'meetingDate' | 'meetingType'>) => (other: typeof line) =>
    other.meetingDate === line.meetingDate && other.meetingType === line.meetingType;

function describeJoining({ title, visibility }: KnownMeeting) {
  return visibility !== 'board'
    ? `It is added to “${title}”, which is already on the site.`
    : `It is added to “${title}”, which is already on the site and is for the board only.`;
}

/** What an import would do with each file, in the order given. */
export function plan(given: Candidate[], { hashes, meetings }: OnSite): ImportLine[] {
  const candidates = flagAmbiguousDates(given);
  const kept = deduplicate(candidates);
  const typesByDay = new Map<string | undefined, Set<MeetingType>>();
  const count = (day?: string, type?: MeetingType) =>
    day && type && typesByDay.set(day, (typesByDay.get(day) ?? new Set<MeetingType>()).add(type));
  for (const { meetingDate, meetingType } of meetings) count(meetingDate, meetingType);
  for (const { candidate } of kept.values()) count(getMeetingDate(candidate), getNamedType(candidate));

  return candidates.map((candidate): ImportLine => {
    const { id, path, file, problem, findings, answers } = candidate;
    const unplanned = { meetingDate: null, meetingType: null, heldBecause: null, isReleased: false };
    const bare = {
      id,
      path,
      ...unplanned,
      heldSentences: [],
      mayNotBeMinutes: false,
      dateChoices: [],
      questions: [],
      notes: [],
    };
    const skipped = (why: string): ImportLine => ({ ...bare, status: 'skipped', notes: [why] });
    const refusal = problem ?? findings?.refusal;
    if (refusal) return skipped(refusal);
    if (file && hashes.has(file.sha256)) return skipped(ALREADY_ON_SITE);
    if (answers.isLeftOut) return { ...bare, status: 'left-out' };
    const copy = file && kept.get(file.sha256);
    if (!findings || !copy) return { ...bare, status: 'waiting' };
    if (copy.candidate !== candidate) return skipped(`It is the same file as ${copy.candidate.path}.`);

    const date = answers.meetingDate ? undefined : findings.date;
    const named = answers.meetingType ? { type: answers.meetingType } : findings.type;
    const kind: ReturnType<typeof inferType> =
      named.type || named.question ? named : inferType(typesByDay.get(getMeetingDate(candidate)));
    const meeting = { meetingDate: getMeetingDate(candidate) ?? null, meetingType: kind.type ?? null };
    const joined = meetings.find(sameMeetingAs(meeting));
    const doubt = answers.isMinutes === undefined ? findings.doubt : undefined;
    const questions = [doubt, date?.question, kind.question].filter((each) => each !== undefined);
    return {
      ...bare,
      ...meeting,
      status: questions.length > 0 ? 'question' : 'ready',
      dateChoices: findings.date.choices,
      questions,
      mayNotBeMinutes: findings.doubt !== undefined,
      isMinutes: answers.isMinutes,
      notes: [
        answers.isMinutes === false ? ATTACHED_ONLY : undefined,
        date?.note,
        kind.note,
        joined && describeJoining(joined),
      ].filter((each) => each !== undefined),
      heldBecause: copy.hold?.reason ?? (joined?.isRedacted ? MAY_UNDO_REDACTION : null),
      heldSentences: copy.hold?.sentences ?? [],
      isReleased: answers.isReleased ?? false,
    };
  });
}
