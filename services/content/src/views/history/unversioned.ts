import { messages } from '../../people/messages/messages.store';
import { rsvps } from '../../calendar/rsvps/rsvps.store';
import { subscribers } from '../../people/subscribers/subscribers.table';
import { blank, textKind, type TextKind } from '../../core/kinds/kind';

/** What holds people's words and has no versions in history. Only the board sees any of it. */
export const UNVERSIONED: TextKind[] = [
  textKind({
    table: subscribers,
    names: ['Resident', 'Residents'],
    titleOf: (row) => row.name ?? row.email ?? 'No name',
    text: {
      keys: ['name', 'address', 'propertyAddress', 'phone', 'otherPhone', 'unusableEmail'],
      copies: {
        'content.meeting_notice_recipients': '"subscriberId"',
        'content.imported_records': '"recordId"',
      },
    },
  }),
  textKind({
    table: rsvps,
    names: ['RSVP', 'RSVPs'],
    titleOf: (row) => row.name,
    text: { keys: ['name', 'phone'], whole: { phone: blank } },
  }),
  textKind({
    table: messages,
    names: ['Message', 'Messages'],
    titleOf: (row) => row.subject,
    text: { keys: ['senderName', 'memberName', 'subject', 'message'] },
  }),
  textKind({
    table: { name: 'content.mailings' },
    names: ['Test email', 'Test emails'],
    titleOf: ({ details }: { details: { subject: string } }) => details.subject,
    text: { keys: ['subject', 'blocks'] },
  }),
  textKind({
    table: { name: 'content.minutes_import_files' },
    names: ['File waiting to be imported', 'Files waiting to be imported'],
    titleOf: ({ path }: { path: string }) => path,
    text: { keys: ['path', 'fileName'] },
  }),
];
