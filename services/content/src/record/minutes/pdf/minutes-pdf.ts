import {
  listAgendaItems,
  formatDate,
  formatLongDate,
  formatStanding,
  formatTally,
  meetingTypes,
  minutesStates,
  motionOutcomes,
  listMotionPeople,
  redactionActions,
  visibilities,
  type Proceedings,
} from '@cairn/contracts';
import type { MeetingRow } from '../../meetings/meetings.store';
import { BODY, heading, INDENT, joined, LABEL, listAgenda, masthead, part, SMALL } from './house-style';
import { writeFormattedText, type FormattedText } from './markdown-pdf';
import { createTypesetter, type Typesetter } from './typesetter';

export interface Minutes extends Proceedings {
  note: MeetingRow;
  /** The names of the attachments that the reader may see. */
  files: string[];
  association: string;
  /** The note's content, if it is Markdown. */
  formatted?: FormattedText;
}

function writeTitle(page: Typesetter, { note, association, amendments }: Minutes) {
  const kind = meetingTypes[note.meetingType];
  masthead(page, association, note.title, joined(formatLongDate(note.meetingDate), kind, note.duration));
  const last = amendments.at(-1);
  const standing = [
    formatStanding(note),
    last && `Amended on ${formatDate(last.amendedOn)}: see Amendments, below.`,
    note.visibility === 'owners' && 'For owners only.',
    note.visibility === 'board' && 'For the board only.',
  ].filter(Boolean);
  if (standing.length > 0) page.write(standing.join(' '), { ...LABEL, above: 6 });
}

function listMotions(page: Typesetter, { motions }: Minutes) {
  if (motions.length > 0) heading(page, 'Motions');
  for (const [index, motion] of motions.entries()) {
    const { wording, outcome, projectTitle, isAmended } = motion;
    page.write(wording, { ...BODY, indent: INDENT, above: 9, keep: 80 }, `${index + 1}.`);
    const result = joined(motionOutcomes[outcome], formatTally(motion), isAmended && 'See Amendments');
    page.write(result, { ...LABEL, indent: INDENT, above: 2 });
    const facts = listMotionPeople(motion).map(([label, names]) => `${label}: ${names}`);
    if (projectTitle) facts.push(`Project: ${projectTitle}`);
    if (facts.length > 0) page.write(facts.join('\n'), { ...SMALL, indent: INDENT });
  }
}

function listChanges(page: Typesetter, { motions, amendments, redactions }: Minutes) {
  if (amendments.length > 0) heading(page, 'Amendments');
  for (const { amendedOn, motionId, text, reason, authorName } of amendments) {
    const number = motions.findIndex(({ id }) => id === motionId) + 1;
    page.write(joined(formatDate(amendedOn), number > 0 && `Motion ${number}`), {
      ...LABEL,
      above: 9,
      keep: 60,
    });
    page.write(text, BODY);
    page.write(`Reason: ${reason}\nRecorded by ${authorName}`, { ...SMALL, above: 2 });
  }
  if (redactions.length > 0) heading(page, 'Redactions');
  for (const { action, createdAt, authorName, reason } of redactions) {
    const entry = `${redactionActions[action]} on ${formatDate(createdAt)} by ${authorName}. Reason: ${reason}`;
    page.write(entry, { ...SMALL, above: 7 });
  }
}

export function minutesPdf(minutes: Minutes) {
  const { note, files, association } = minutes;
  const date = formatDate(note.meetingDate);
  // Not the current time, so that the same minutes always give the same bytes.
  const changes = [note, ...minutes.motions, ...minutes.amendments, ...minutes.redactions];
  const CreationDate = new Date(Math.max(...changes.map(({ updatedAt }) => Date.parse(updatedAt))));
  const page = createTypesetter({ Title: `${note.title}, ${date}`, Author: association, CreationDate });

  writeTitle(page, minutes);
  part(page, 'Summary', note.summary);
  part(page, 'Attendees', note.attendees);
  listAgenda(page, listAgendaItems(note));
  if (minutes.formatted) {
    heading(page, 'Minutes');
    writeFormattedText(page, minutes.formatted);
  } else part(page, 'Minutes', note.content);
  listMotions(page, minutes);
  listChanges(page, minutes);
  part(page, 'Attached Documents', files.join('\n'));

  const state = note.state && minutesStates[note.state];
  return page.finish(
    joined(state, note.visibility !== 'public' && visibilities[note.visibility], date, note.title),
    {
      ...SMALL,
      size: 8.5,
    },
  );
}
