import type { RecordKind } from '@cairn/contracts';
import { createEventKind, dateKind } from '../../calendar/series/series.kind';
import { createDocumentKind } from '../../core/documents/documents.kind';
import type { AnyRow, Kind } from '../../core/kinds/kind';
import { settingsKind } from '../../core/settings/settings.kind';
import { hooks } from '../../domains';
import { pastTermKind } from '../../governance/elections/past-terms.kind';
import { noticeKind, noticeRuleKind } from '../../governance/meeting-notices/meeting-notices.kind';
import { boardMemberKind } from '../../people/board/board.kind';
import { alertUpdateKind, announcementKind } from '../../publishing/announcements/announcements.kind';
import { linkKind } from '../../publishing/links/links.kind';
import { pageKind } from '../../publishing/pages/pages.kind';
import { projectKind, projectUpdateKind } from '../../publishing/projects/projects.kind';
import { meetingKind } from '../../record/meetings/meetings.kind';
import { amendmentKind, redactionKind } from '../../record/minutes/minutes.kind';
import { motionKind } from '../../record/motions/motions.kind';

const documentKind = createDocumentKind(hooks);
export const eventKind = createEventKind(hooks);

/** Children come before their parents, which is the order that the bin is emptied in. */
export const KINDS: Kind[] = [
  documentKind,
  alertUpdateKind,
  projectUpdateKind,
  amendmentKind,
  redactionKind,
  motionKind,
  meetingKind,
  noticeKind,
  noticeRuleKind,
  dateKind,
  eventKind,
  projectKind,
  announcementKind,
  linkKind,
  pageKind,
  boardMemberKind,
  pastTermKind,
  settingsKind,
];

/** These are deleted for good, and history has only who did what, and when. */
const PERSONAL: Partial<Record<RecordKind, Kind['names']>> = {
  user: ['Account', 'Accounts'],
  invitation: ['Invitation', 'Invitations'],
  subscriber: ['Subscriber', 'Subscribers'],
  rsvp: ['RSVP', 'RSVPs'],
  message: ['Message', 'Messages'],
};

export const isPersonal = (kind: RecordKind) => kind in PERSONAL;

/** A series and its dates share one name, and a row tells which is meant. */
export function kindNamed(name: RecordKind, row?: AnyRow | null) {
  if (name === 'event') return row && !('plan' in row) ? dateKind : eventKind;
  return KINDS.find(({ table }) => table.kind === name);
}

export const namesOf = (kind: RecordKind): Kind['names'] =>
  kindNamed(kind)?.names ?? PERSONAL[kind] ?? ['Record', 'Other records'];

/** The kinds that can belong to a row of this table, each with the column that says so. */
export const childrenOf = (table: { name: string }) =>
  KINDS.flatMap((kind) =>
    Object.entries(kind.parents ?? {})
      .filter(([, parent]) => parent.name === table.name)
      .map(([column]) => ({ kind, column })),
  );
