import type { MeetingNotice, NoticeLabel } from '@cairn/contracts';
import { EmptyState, QueryState } from '@cairn/ui';
import { useQuery } from '@tanstack/react-query';
import { labelsQuery } from './meeting-notices.queries';
import { Printout } from './Printout';
import { formatResidents } from '../../people/mailings/format-residents';

const LABELS_ON_A_SHEET = 30;

/** How many lines fit a label, and how many letters a line, at the usual size and at the small one. */
const SIZES = [
  { className: 'label-usual', lines: 5, letters: 30 },
  { className: 'label-small', lines: 7, letters: 42 },
];

const toLabelLines = ({ name, address }: NoticeLabel) =>
  [name ?? 'Resident', ...(address ?? '').split('\n')].filter((line) => line.trim());

const chooseLabelSize = (person: NoticeLabel) =>
  SIZES.find(
    ({ lines, letters }) =>
      toLabelLines(person).reduce((sum, line) => sum + Math.ceil(line.length / letters), 0) <= lines,
  );

function Sheets({ people }: { people: NoticeLabel[] }) {
  const sheets = Array.from({ length: Math.ceil(people.length / LABELS_ON_A_SHEET) }, (_, sheet) =>
    people.slice(sheet * LABELS_ON_A_SHEET, (sheet + 1) * LABELS_ON_A_SHEET),
  );
  return sheets.map((labels, sheet) => (
    <ul key={sheet} className="label-sheet" aria-label={`Sheet ${sheet + 1}`}>
      {labels.map((person) => (
        <li key={person.subscriberId} className={chooseLabelSize(person)?.className}>
          {toLabelLines(person).join('\n')}
        </li>
      ))}
    </ul>
  ));
}

function Labels({ notice, people }: { notice: MeetingNotice; people: NoticeLabel[] }) {
  const addressed = people.filter(({ address }) => address);
  const unaddressed = people.length - addressed.length;
  const fitting = addressed.filter(chooseLabelSize);
  const warnings = [
    notice.outcomes.waiting && 'Email is still going out. Anyone whose email is refused will be added here.',
    unaddressed > 0 &&
      `There is no mailing address for ${formatResidents(unaddressed)}. The record lists them, with any phone number.`,
    ...addressed
      .filter((person) => !chooseLabelSize(person))
      .map((person) => `Too long for a label, so write it by hand: ${toLabelLines(person).join(', ')}`),
  ];
  return (
    <>
      {warnings.filter(Boolean).map((warning, index) => (
        <p key={index} className="notice off-paper">
          {warning}
        </p>
      ))}
      {addressed.length === 0 && (
        <EmptyState title="No labels to print">
          Labels are for residents who have a mailing address and whom email does not reach.
        </EmptyState>
      )}
      <Sheets people={fitting} />
    </>
  );
}

function NoticeLabels({ notice }: { notice: MeetingNotice }) {
  return (
    <QueryState query={useQuery(labelsQuery(notice))} failure="Failed to fetch the recipients">
      {(people) => <Labels notice={notice} people={people} />}
    </QueryState>
  );
}

export function LabelsPage() {
  return (
    <Printout
      title="Address Labels"
      advice="For US Letter sheets of 30 labels, 1 by 2⅝ inches, such as Avery 5160. Print at 100%, on plain paper first."
    >
      {(notice) => <NoticeLabels notice={notice} />}
    </Printout>
  );
}
